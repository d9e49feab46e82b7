// A match of one or more boards. It keeps them in step, feeds each from its source of input, applies the referee's
// rulings and records all of it. Time is given to it, so it runs the same in a browser, in a test and on a server.

import { TICK_MS } from "../ecs/world.ts";
import { type GameEvent, isGameEnd, type MatchEvent } from "../model/events.ts";
import type { Setup } from "../model/game.ts";
import type { PlayerInput } from "../model/inputs.ts";
import { mayHaveOvertime } from "../model/overtime.ts";
import type { Placing } from "../model/placings.ts";
import type { Command, Replay, Round, Step } from "../model/replay.ts";
import { stepsOfSeat } from "../model/replay.ts";
import type { MatchState } from "../model/snapshot.ts";
import { gameInfo } from "../modes/game-info.ts";
import type { Job } from "../rules/index.ts";
import { BoardSimulation } from "./board/board-simulation.ts";
import { Recorder } from "./recorder.ts";
import type { SeatRuling } from "./referee/referee.ts";
import { Referee } from "./referee/referee.ts";
import type { ComputerPlayer } from "./sources/computer-player.ts";
import type { InputSource } from "./sources/input-source.ts";
import { createSource } from "./sources/input-source.ts";
import type { RecordedPlayer } from "./sources/recorded-player.ts";
import { isDecided, standingsOf } from "./standings.ts";

/** Besides acting when it is due, the computer looks at its board this often. The frame rate plays no part in that. */
const LOOK_INTERVAL_MS = 100;
/** This is longer than any effect that ends by itself. */
const LONGEST_EFFECT_MS = 3000;

export class Match {
  readonly setup: Setup;
  /** The boards and their sources of input, by seat. */
  readonly boards: readonly BoardSimulation[];
  readonly sources: readonly InputSource[];
  readonly #referee: Referee;
  readonly #recorder: Recorder;
  readonly #earlier: readonly Round[];
  /** The events that the caller has not been given yet. */
  readonly #events: MatchEvent[] = [];

  private constructor(sofar: Omit<Replay, "endMs">, boards: BoardSimulation[], sources: InputSource[]) {
    this.setup = sofar.setup;
    this.boards = boards;
    this.sources = sources;
    this.#referee = new Referee(boards);
    this.#recorder = new Recorder(boards.length, sofar.steps);
    this.#earlier = sofar.earlier ?? [];
  }

  /** `earlier` holds the rounds that have been played of a best of three, for the replay. */
  static start(setup: Setup, players = gameInfo(setup.request).players, earlier: readonly Round[] = []): Match {
    const match = new Match(
      { setup, steps: [], earlier },
      players.map(() => BoardSimulation.start(setup)),
      players.map((player, seat) => createSource(player, `${seat} ${setup.seed}`)),
    );
    for (const [seat, player] of players.entries()) {
      if (player.kind === "computer" && player.relaxed) match.#applyInput(seat, { type: "relax", on: true });
    }
    return match;
  }

  static resume({ replay, seats }: MatchState): Match {
    const { setup } = replay;
    const steps = seats.map((_, seat) => stepsOfSeat(replay.steps, seat));
    return new Match(
      replay,
      seats.map(({ snapshot }, seat) => BoardSimulation.resume(setup, snapshot, steps[seat])),
      gameInfo(setup.request).players.map((player, seat) =>
        createSource(player, `${seat} ${setup.seed}`, seats[seat].bot, steps[seat].length),
      ),
    );
  }

  get nowMs(): number {
    return this.boards[0].nowMs;
  }

  /** All that has been recorded so far. The list grows as the match goes on. */
  get steps(): readonly Step[] {
    return this.#recorder.steps;
  }

  get over(): boolean {
    return !this.boards.some((board) => board.playing);
  }

  /** The result, best first, or null until the match is over. */
  get placings(): Placing[] | null {
    return this.over ? standingsOf(this.boards) : null;
  }

  advanceTo(timeMs: number): MatchEvent[] {
    // A lone person's board can take all of its ticks at once. Otherwise each tick may concern another board.
    const alone = this.sources.length === 1 && this.sources[0].kind === "person";
    while (!alone && !this.over && this.nowMs + TICK_MS <= timeMs) {
      this.#runBoardsTo(this.nowMs + TICK_MS);
      this.#runSources();
      // A ghost that used items can be beaten until its penalty has run out.
      if (isDecided(this.boards)) this.#applyRulings(this.#referee.endMatch());
    }
    this.#runBoardsTo(timeMs);
    return this.#events.splice(0);
  }

  /** Takes a person's input, at the present time of the match. */
  submit(seat: number, input: PlayerInput): MatchEvent[] {
    // Among several players, whoever led could resign to end the match in first place.
    if (input.type === "resign" && this.boards.length > 1) return [];
    // Nobody can play on while keeping a reshuffle waiting: once it is overdue, it comes first.
    if (this.boards[seat].answerIsOverdue) this.#answer(seat);
    this.#applyInput(seat, input);
    return this.#events.splice(0);
  }

  /** Lets the referee work ahead on the answer that a board waits for, so that `answer` then takes no time. */
  preparingAnswer(seat: number): Job<void> {
    return this.#referee.preparingAnswer(seat);
  }

  /** Has the referee answer a person's board, if it is waiting. The computer's boards are answered at once. */
  answer(seat: number): MatchEvent[] {
    this.#answer(seat);
    return this.#events.splice(0);
  }

  /**
   * The same game, going on from the moment at which its time ran out, or null if it may not.
   * However long the player took to decide, that time is neither played nor recorded.
   */
  inOvertime(): Match | null {
    const { overtime } = gameInfo(this.setup.request);
    const [board] = this.boards;
    if (!overtime || !mayHaveOvertime(board.hud())) return null;
    const atMs = board.endedMs ?? board.nowMs;
    const snapshot = { ...board.snapshot(), nowMs: atMs };
    const match = Match.resume({ replay: this.replay(), seats: [{ snapshot, bot: null }] });
    const ruling = { type: "overtime", ...overtime } as const;
    match.#recorder.record({ atMs, seat: 0, command: ruling });
    match.#report(0, match.boards[0].applyRuling(ruling));
    return match;
  }

  replay(): Replay {
    // The match ended when its last board did. A ghost that was already out when a save was loaded has no end time.
    const endMs = this.over ? Math.max(...this.boards.map(({ endedMs }) => endedMs ?? 0)) : this.nowMs;
    const round = { setup: this.setup, ...this.#recorder.upTo(endMs) };
    return this.#earlier.length > 0 ? { ...round, earlier: this.#earlier } : round;
  }

  state(): MatchState {
    const seats = this.sources.map((source, seat) => ({
      snapshot: this.boards[seat].snapshot(),
      bot: source.kind === "computer" ? source.bot : null,
    }));
    return { replay: this.replay(), seats };
  }

  /** Every board moves on before any of them is reacted to, so that clocks which run out together both do. */
  #runBoardsTo(timeMs: number): void {
    const events = this.boards.map((board) => board.advanceTo(timeMs));
    for (let seat = 0; seat < events.length; seat++) this.#react(seat, events[seat]);
  }

  #runSources(): void {
    const { nowMs, sources } = this;
    const due = sources.some(({ intention }) => intention !== null && intention.dueMs <= nowMs);
    if (!due && nowMs % LOOK_INTERVAL_MS !== 0) return;
    for (const [seat, source] of sources.entries()) {
      if (source.kind === "computer") this.#runComputer(seat, source);
      if (source.kind === "recording") this.#runRecording(seat, source, nowMs);
    }
  }

  #runComputer(seat: number, computer: ComputerPlayer): void {
    for (;;) {
      this.#answer(seat);
      const input = computer.nextInput(this.boards[seat]);
      if (!input) return;
      this.#applyInput(seat, input);
    }
  }

  #runRecording(seat: number, recording: RecordedPlayer, untilMs: number): void {
    const board = this.boards[seat];
    for (let step = recording.takeStep(untilMs); step && board.playing; step = recording.takeStep(untilMs)) {
      const { atMs, command } = step;
      this.#react(seat, board.advanceTo(atMs));
      this.#apply(seat, command, () => board.applyRecorded(command));
    }
  }

  #answer(seat: number): void {
    const answer = this.#referee.answerFor(seat);
    if (answer) this.#applyRulings([{ seat, ruling: answer }]);
  }

  #applyInput(seat: number, input: PlayerInput): void {
    this.#apply(seat, input, () => this.boards[seat].applyInput(input));
  }

  #applyRulings(rulings: readonly SeatRuling[]): void {
    for (const { seat, ruling } of rulings) this.#apply(seat, ruling, () => this.boards[seat].applyRuling(ruling));
  }

  #apply(seat: number, command: Command, run: () => GameEvent[]): void {
    const { playing, nowMs } = this.boards[seat];
    if (!playing) return;
    this.#recorder.record({ atMs: nowMs, seat, command });
    const events = run();
    // A halt is the end of the match arriving at a board, so it has no further consequence.
    if (command.type === "halt") this.#report(seat, events);
    else this.#react(seat, events);
  }

  #report(seat: number, events: readonly GameEvent[]): void {
    for (const event of events) this.#events.push({ ...event, seat });
  }

  /** Carries what happened on one board over to the others. */
  #react(seat: number, events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    this.#report(seat, events);
    if (events.some(isGameEnd)) this.#endAfter(seat);
    for (const event of events) {
      if (event.type === "attackFired") this.#applyRulings(this.#referee.attackFrom(seat, event.attack));
    }
  }

  /** A ghost's end may leave the others a mark to beat. Any other board that ends, ends the match. */
  #endAfter(seat: number): void {
    if (!isDecided(this.boards)) {
      if (this.sources[seat].kind === "recording") return;
      this.#playOutRecordings();
    }
    this.#applyRulings(this.#referee.endMatch());
  }

  /** A player who is out, or has finished with penalties, is measured against all that a ghost did, however long that took. */
  #playOutRecordings(): void {
    const reported = this.#events.length;
    for (const [seat, source] of this.sources.entries()) {
      if (source.kind !== "recording") continue;
      this.#runRecording(seat, source, Infinity);
      this.#applyRulings([{ seat, ruling: { type: "halt" } }]);
      this.boards[seat].advanceTo(this.boards[seat].nowMs + LONGEST_EFFECT_MS);
    }
    // All of that took no time on screen, so it is neither shown nor heard.
    this.#events.length = reported;
  }
}
