// A replay watched in real time, round by round, with pause, speed and seek.

import type { Match } from "../match/match.ts";
import { outcomeOf } from "../match/outcome.ts";
import type { Intention } from "../match/pilots.ts";
import { Playback } from "../match/playback.ts";
import { lengthMs } from "../model/commands.ts";
import type { Setup } from "../model/game.ts";
import type { Replay, Round } from "../model/snapshot.ts";
import type { Outcome } from "../model/versus.ts";
import type { Actions } from "../ui/state.ts";
import type { Table, TableListener } from "./table.ts";
import { Stopwatch } from "./time.ts";

/** How much is shown before the first move, and after the end. */
const LEAD_IN_MS = 1200;
const LEAD_OUT_MS = 1400;
/** A far seek is spread over frames, by cells × steps. */
const SEEK_WORK_PER_FRAME = 40_000;

type Reel = Readonly<{ round: Round; playbacks: readonly Playback[]; startMs: number; endMs: number }>;

function reelOf(round: Round): Reel {
  const { setup, steps, rival } = round;
  const firstMove = steps.findIndex((step) => step.type !== "relax");
  const waitedMs = rival ? 0 : lengthMs(steps.slice(0, firstMove + 1));
  return {
    round,
    playbacks: (rival ? [round, { setup, ...rival }] : [round]).map((board) => new Playback(board)),
    startMs: Math.max(0, waitedMs - LEAD_IN_MS),
    endMs: Math.max(round.endMs, rival?.endMs ?? 0) + LEAD_OUT_MS,
  };
}

export class ReplayViewer implements Table {
  readonly #rounds: readonly Round[];
  readonly #listener: TableListener;
  readonly #stopwatch: Stopwatch;
  readonly #replay: Replay;
  #reel: Reel;
  #controls = { speed: 1, playing: true };
  #running = false;
  #seeking = true;

  constructor(replay: Replay, listener: TableListener) {
    this.#replay = replay;
    this.#rounds = [...(replay.earlier ?? []), replay];
    this.#reel = reelOf(this.#rounds[0]);
    this.#listener = listener;
    this.#stopwatch = new Stopwatch(this.#reel.startMs);
  }

  /** The one that is showing. */
  get round(): Round {
    return this.#reel.round;
  }

  get setup(): Setup {
    return this.round.setup;
  }

  get matches(): Match[] {
    return this.#reel.playbacks.map(({ match }) => match);
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.matches.map((match) => match.hud()));
  }

  get nowMs(): number {
    return Math.min(this.#stopwatch.ms, this.#reel.endMs);
  }

  replay(): Replay {
    return this.#replay;
  }

  intention(seat: number): Intention | null {
    return seat > 0 ? this.#reel.playbacks[seat].script : null;
  }

  setRunning(running: boolean): void {
    this.#running = running;
    this.#stopwatch.run(running && this.#controls.playing ? this.#controls.speed : 0);
  }

  steer({ nowMs, round, ...controls }: Parameters<Actions["steer"]>[0]): void {
    const wanted = controls.playing && this.nowMs === this.#reel.endMs ? 0 : round;
    if (wanted !== undefined) this.#reel = reelOf(this.#rounds[wanted]);
    const target = wanted === undefined ? nowMs : this.#reel.startMs;
    if (target !== undefined) this.#stopwatch.ms = target;
    this.#seeking ||= target !== undefined;
    this.#controls = { ...this.#controls, ...controls };
    this.setRunning(this.#running);
    this.catchUp();
    this.#listener([]);
  }

  catchUp(): void {
    const { nowMs } = this;
    const maxSteps = Math.ceil(SEEK_WORK_PER_FRAME / this.setup.board.length);
    const played = this.#reel.playbacks.map((playback) => playback.playTo(nowMs, maxSteps));
    const events = played.flatMap((board, seat) => board.events.map((event) => ({ ...event, seat })));
    // What a seek skips makes no sound.
    if (events.length > 0) this.#listener(this.#seeking ? [] : events);
    if (played.every(({ arrived }) => arrived)) this.#seeking = false;
    if (nowMs < this.#reel.endMs || !this.#controls.playing) return;
    const next = this.#rounds.indexOf(this.round) + 1;
    this.steer(next < this.#rounds.length ? { round: next } : { playing: false });
  }

  extras(): ReturnType<Table["extras"]> {
    const { startMs, endMs } = this.#reel;
    const rounds = { round: this.#rounds.indexOf(this.round), rounds: this.#rounds.length };
    return { history: null, playback: { startMs, nowMs: this.nowMs, endMs, ...rounds, ...this.#controls } };
  }

  close(): void {
    this.setRunning(false);
  }
}
