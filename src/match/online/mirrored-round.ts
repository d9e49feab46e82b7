// A browser's copy of an online round. The others' boards follow the server's log. The player's own board runs ahead
// of it, with the entries that the server has yet to confirm, and is built again from the log if the two disagree.

import type { GameEvent, MatchEvent } from "../../model/events.ts";
import type { Setup } from "../../model/game.ts";
import type { Command, Round, TimedStep } from "../../model/replay.ts";
import { fromTimed } from "../../model/replay.ts";
import type { ClientEntry, LogStep, Offer, OnlineInput, RoundLog, RoundProgress } from "../../model/round-log.ts";
import { isAnswer, isRuling } from "../../model/rulings.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { BoardSimulation } from "../board/board-simulation.ts";
import { Seating } from "./seating.ts";

/** An entry that has been sent, and what it did to the board, in local seats. */
type Unconfirmed = Readonly<{ entry: ClientEntry; command: Command }>;

const wasOffered = (command: Command): boolean => isRuling(command) && (isAnswer(command) || command.type === "attack");

export class MirroredRound {
  readonly seating: Seating;
  /** These two are in local seats. */
  readonly setup: Setup;
  readonly boards: BoardSimulation[];
  closesMs: number | null = null;
  /** Sends an entry to the server. It is null where the first board is only watched. */
  readonly #send: ((entry: ClientEntry) => void) | null;
  readonly #steps: TimedStep[] = [];
  #unconfirmed: Unconfirmed[] = [];
  #lastNumber = 0;
  #offersConfirmed = 0;
  #nowMs = 0;

  constructor(log: RoundLog, firstSeat: number, send: ((entry: ClientEntry) => void) | null) {
    const { players } = gameInfo(log.setup.request);
    this.seating = new Seating(firstSeat, players.length);
    this.setup = this.seating.localSetup(log.setup);
    this.boards = players.map(() => BoardSimulation.start(this.setup));
    this.#send = send;
    this.follow(log);
  }

  /** Whether the first board is the player's own, and still takes their input. */
  get takesInput(): boolean {
    return this.#send !== null && this.boards[0].playing && this.#nowMs < (this.closesMs ?? Infinity);
  }

  /** Moves the player's own board on. The others can't be, since a step from their past may still arrive. */
  advanceTo(timeMs: number): MatchEvent[] {
    this.#nowMs = Math.max(this.#nowMs, timeMs);
    return this.#send ? at(0, this.boards[0].advanceTo(Math.min(this.#nowMs, this.closesMs ?? Infinity))) : [];
  }

  submit(input: OnlineInput): MatchEvent[] {
    const aimed = input.type === "aim" && input.target !== null;
    return this.#enter(aimed ? { ...input, target: this.seating.server(input.target ?? 0) } : input, input);
  }

  /** An offer may come twice, or after the server has given up waiting and applied it. */
  take({ index, ruling }: Offer): MatchEvent[] {
    const taken = this.#offersConfirmed + this.#unconfirmed.filter(({ entry }) => entry.input.type === "take").length;
    return index === taken ? this.#enter({ type: "take", offer: index }, this.seating.localCommand(ruling)) : [];
  }

  /** Call after a gap in the connection. The server passes over those that it has had. */
  sendAgain(): void {
    for (const { entry } of this.#unconfirmed) this.#send?.(entry);
  }

  /** `steps` must be those that follow the ones given so far. */
  follow({ steps, settledMs, closesMs }: RoundProgress): MatchEvent[] {
    const events: MatchEvent[] = [];
    let agrees = true;
    this.closesMs = closesMs;
    for (const step of steps) {
      const [seat, atMs, command] = [this.seating.local(step[0]), step[1], this.seating.localCommand(step[3])];
      this.#steps.push({ seat, atMs, command });
      if (seat === 0 && this.#send) agrees = this.#confirm(step) && agrees;
      else events.push(...at(seat, play(this.boards[seat], atMs, command)));
    }
    if (!agrees) this.#rebuildOwnBoard();
    for (const [seat, board] of this.boards.entries()) events.push(...at(seat, board.advanceTo(settledMs)));
    return events;
  }

  /** The round is over, so what the server has not confirmed never happened. */
  finish(): void {
    if (this.#unconfirmed.length === 0) return;
    this.#unconfirmed = [];
    this.#rebuildOwnBoard();
  }

  /** The recording so far, with the boards' steps merged by their times. */
  round(): Round {
    const timed = [...this.#steps].sort((first, second) => first.atMs - second.atMs);
    const endMs = Math.max(...this.boards.map(({ endedMs, nowMs }) => endedMs ?? nowMs));
    return { setup: this.setup, steps: fromTimed(timed), endMs };
  }

  #enter(input: ClientEntry["input"], command: Command): MatchEvent[] {
    if (!this.takesInput) return [];
    const [board] = this.boards;
    const entry = { number: ++this.#lastNumber, atMs: board.nowMs, input };
    this.#unconfirmed.push({ entry, command });
    this.#send?.(entry);
    return at(0, board.applyRecorded(command));
  }

  /** Returns whether the server has done to the player's board just what the browser did. */
  #confirm([, atMs, number, command]: LogStep): boolean {
    const expected = this.#unconfirmed.at(0)?.entry;
    if (wasOffered(command)) this.#offersConfirmed++;
    // After a reload, the numbers go on from those of the page before.
    this.#lastNumber = Math.max(this.#lastNumber, number);
    this.#unconfirmed = this.#unconfirmed.filter(
      ({ entry }) =>
        entry.number > number && (entry.input.type !== "take" || entry.input.offer >= this.#offersConfirmed),
    );
    return expected?.number === number && expected.atMs === atMs;
  }

  #rebuildOwnBoard(): void {
    const board = BoardSimulation.start(this.setup);
    for (const { seat, atMs, command } of this.#steps) if (seat === 0) play(board, atMs, command);
    // The server moves a stamp forward to the one before it, and so the browser can expect that.
    this.#unconfirmed = this.#unconfirmed.map(({ entry, command }) => {
      play(board, entry.atMs, command);
      return { entry: { ...entry, atMs: board.nowMs }, command };
    });
    board.advanceTo(Math.min(this.boards[0].nowMs, this.closesMs ?? Infinity));
    this.boards[0] = board;
  }
}

function play(board: BoardSimulation, atMs: number, command: Command): GameEvent[] {
  return [...board.advanceTo(atMs), ...board.applyRecorded(command)];
}

function at(seat: number, events: readonly GameEvent[]): MatchEvent[] {
  return events.map((event) => ({ ...event, seat }));
}
