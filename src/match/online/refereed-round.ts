// The server's side of an online round. Each board keeps its own time: a person's board moves on by the stamps of
// their inputs, so the network's delay changes nothing on it. All that is done to a board goes into one log.

import { TICK_MS } from "../../ecs/world.ts";
import type { GameEvent } from "../../model/events.ts";
import type { Setup } from "../../model/game.ts";
import type { Command } from "../../model/replay.ts";
import type { ClientEntry, LogStep, Offer } from "../../model/round-log.ts";
import { MOST_LAG_MS } from "../../model/round-log.ts";
import type { Ruling } from "../../model/rulings.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { BoardSimulation } from "../board/board-simulation.ts";
import { headStartFor } from "../referee/head-start.ts";
import { questionOf, Referee } from "../referee/referee.ts";
import type { ComputerPlayer } from "../sources/computer-player.ts";
import type { InputSource } from "../sources/input-source.ts";
import { createSource } from "../sources/input-source.ts";

/** After the first board is cleared, the others have this long. */
const LAST_CHANCE_MS = 10_000;
/** A person's board is mostly moved on by their inputs. Without any it moves in strides, which cost less than steps. */
const SETTLE_STRIDE_MS = 500;
/** A board is stopped after this many entries, which is about ten times what a hasty player makes. */
const MOST_ENTRIES = 3000;

/** What the server keeps for a person's board. `question` is the one that the latest answer was offered for. */
type Line = {
  lastNumber: number;
  entries: number;
  question: string;
  offered: number;
  open: (Offer & { atMs: number })[];
};

const onTick = (ms: number): number => Math.max(0, ms - (ms % TICK_MS));

export class RefereedRound {
  readonly setup: Setup;
  readonly boards: readonly BoardSimulation[];
  readonly steps: LogStep[] = [];
  /** No later step will be stamped before this. */
  settledMs = 0;
  closesMs: number | null = null;
  readonly #sources: readonly InputSource[];
  readonly #lines: readonly Line[];
  readonly #referee: Referee;
  readonly #onOffer: (seat: number, offer: Offer) => void;
  #nowMs = 0;

  /** `headStarts` are percentages, by seat. `onOffer` is to send a ruling to that seat's browser. */
  constructor(setup: Setup, headStarts: readonly number[], onOffer: (seat: number, offer: Offer) => void) {
    const { players } = gameInfo(setup.request);
    this.setup = setup;
    this.#sources = players.map((player, seat) => createSource(player, `${seat} ${setup.seed}`));
    // A computer player watches its tiles move.
    this.boards = this.#sources.map(({ kind }) => BoardSimulation.start(setup, { unseen: kind === "person" }));
    this.#lines = players.map(() => ({ lastNumber: 0, entries: 0, question: "", offered: 0, open: [] }));
    this.#referee = new Referee(this.boards);
    this.#onOffer = onOffer;
    for (const [seat, percent] of headStarts.entries()) {
      if (percent > 0) this.#apply(seat, headStartFor(this.boards[seat], percent));
    }
  }

  get over(): boolean {
    return !this.boards.some((board) => board.playing);
  }

  openOffers(seat: number): Offer[] {
    return this.#lines[seat].open.map(({ index, ruling }) => ({ index, ruling }));
  }

  /** Plays the computer's boards up to the present, and the people's as far as no input can still come. */
  advanceTo(nowMs: number): void {
    this.#nowMs = onTick(nowMs);
    const endMs = this.closesMs ?? Infinity;
    this.settledMs = Math.min(onTick(nowMs - MOST_LAG_MS), endMs);
    for (const [seat, source] of this.#sources.entries()) {
      if (source.kind === "computer") this.#runComputer(seat, source, Math.min(this.#nowMs, endMs));
      else this.#settle(seat);
    }
    if (this.settledMs === endMs) for (const seat of this.boards.keys()) this.stop(seat);
  }

  /** Takes what a person's browser has done. One that has come before, or comes too late, changes nothing. */
  enter(seat: number, { number, atMs, input }: ClientEntry, nowMs: number): void {
    const line = this.#lines[seat];
    if (number <= line.lastNumber) return;
    line.lastNumber = number;
    this.#nowMs = onTick(nowMs);
    const stampMs = Math.min(Math.max(onTick(atMs), onTick(nowMs - MOST_LAG_MS)), this.#nowMs);
    if (stampMs > (this.closesMs ?? Infinity)) return;
    this.#runBoardTo(seat, stampMs);
    if (++line.entries > MOST_ENTRIES) this.stop(seat);
    else if (input.type === "take") this.#takeOffer(seat, input.offer, number);
    // An aim at a seat that the round lacks would make its replay invalid.
    else if (input.type !== "aim" || (input.target ?? 0) < this.boards.length) this.#apply(seat, input, number);
  }

  /** Takes a board out of the round, with the tiles that it has left. */
  stop(seat: number): void {
    this.#runBoardTo(seat, this.settledMs);
    this.#apply(seat, { type: "halt" });
  }

  /** An offer that the browser has not taken in time is applied without it, so that nobody can dodge an attack. */
  #settle(seat: number): void {
    const { open } = this.#lines[seat];
    const overdue = (): boolean => open.length > 0 && open[0].atMs < this.settledMs;
    if (overdue() || this.settledMs - this.boards[seat].nowMs >= SETTLE_STRIDE_MS)
      this.#runBoardTo(seat, this.settledMs);
    while (overdue()) this.#takeOffer(seat, open[0].index, 0);
  }

  #takeOffer(seat: number, index: number, number: number): void {
    const { open } = this.#lines[seat];
    const offer = open.at(0)?.index === index ? open.shift() : undefined;
    if (offer) this.#apply(seat, offer.ruling, number);
  }

  #runComputer(seat: number, computer: ComputerPlayer, untilMs: number): void {
    const board = this.boards[seat];
    while (board.playing) {
      const input = computer.nextInput(board);
      if (input) this.#apply(seat, input);
      else if (board.nowMs >= untilMs) return;
      else
        this.#runBoardTo(
          seat,
          Math.min(untilMs, Math.max(board.nowMs, computer.intention?.dueMs ?? untilMs) + TICK_MS),
        );
    }
  }

  #runBoardTo(seat: number, timeMs: number): void {
    const events = this.boards[seat].advanceTo(timeMs);
    if (events.length > 0) this.#react(seat, events);
  }

  #apply(seat: number, command: Command, number = 0): void {
    const board = this.boards[seat];
    if (!board.playing) return;
    this.steps.push([seat, board.nowMs, number, command]);
    this.#react(seat, board.applyRecorded(command));
  }

  #react(seat: number, events: readonly GameEvent[]): void {
    const board = this.boards[seat];
    for (const event of events) {
      if (event.type === "gameWon") this.closesMs ??= board.nowMs + LAST_CHANCE_MS;
      if (event.type === "gameLost" && !this.#anyPersonPlays()) this.closesMs ??= this.#nowMs + LAST_CHANCE_MS;
      if (event.type !== "attackFired") continue;
      for (const attack of this.#referee.attackFrom(seat, event.attack)) this.#rule(attack.seat, attack.ruling);
    }
    const line = this.#lines[seat];
    const question = questionOf(board);
    if (question === line.question) return;
    line.question = question;
    const answer = this.#referee.answerFor(seat);
    if (answer) this.#rule(seat, answer);
  }

  #anyPersonPlays(): boolean {
    return this.boards.some((board, seat) => board.playing && this.#sources[seat].kind === "person");
  }

  #rule(seat: number, ruling: Ruling): void {
    if (this.#sources[seat].kind === "computer") {
      this.#apply(seat, ruling);
      return;
    }
    const line = this.#lines[seat];
    const offer = { index: line.offered++, ruling };
    line.open.push({ ...offer, atMs: this.#nowMs });
    this.#onOffer(seat, offer);
  }
}
