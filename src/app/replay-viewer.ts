// A replay watched in real time, with pause, speed and seek.
import type { Match } from "../match/match.ts";
import { Playback } from "../match/playback.ts";
import type { Replay } from "../model/snapshot.ts";
import type { Actions } from "../ui/state.ts";
import type { Table, TableListener } from "./table.ts";
import { Stopwatch } from "./time.ts";

/** How much is shown before the first move, and after the end. */
const LEAD_IN_MS = 1200;
const LEAD_OUT_MS = 1400;
/** A far seek is spread over frames, by cells × steps. */
const SEEK_WORK_PER_FRAME = 40_000;

export class ReplayViewer implements Table {
  readonly replay: Replay;
  readonly #playback: Playback;
  readonly #listener: TableListener;
  readonly #stopwatch: Stopwatch;
  readonly #startMs: number;
  readonly #endMs: number;
  #controls = { speed: 1, playing: true };
  #running = false;
  #seeking = true;

  constructor(replay: Replay, listener: TableListener) {
    this.replay = replay;
    this.#playback = new Playback(replay);
    this.#listener = listener;
    const firstMove = replay.steps.findIndex((step) => step.type !== "relax");
    const waitedMs = replay.steps.slice(0, firstMove + 1).reduce((sum, step) => sum + step.afterMs, 0);
    this.#startMs = Math.max(0, waitedMs - LEAD_IN_MS);
    this.#endMs = replay.endMs + LEAD_OUT_MS;
    this.#stopwatch = new Stopwatch(this.#startMs);
  }

  get match(): Match {
    return this.#playback.match;
  }

  get nowMs(): number {
    return Math.min(this.#stopwatch.ms, this.#endMs);
  }

  setRunning(running: boolean): void {
    this.#running = running;
    this.#stopwatch.run(running && this.#controls.playing ? this.#controls.speed : 0);
  }

  steer({ nowMs, ...controls }: Parameters<Actions["steer"]>[0]): void {
    const target = controls.playing && this.nowMs === this.#endMs ? this.#startMs : nowMs;
    if (target !== undefined) this.#stopwatch.ms = target;
    this.#seeking ||= target !== undefined;
    this.#controls = { ...this.#controls, ...controls };
    this.setRunning(this.#running);
    this.catchUp();
    this.#listener([]);
  }

  catchUp(): void {
    const { nowMs } = this;
    const { events, arrived } = this.#playback.playTo(
      nowMs,
      Math.ceil(SEEK_WORK_PER_FRAME / this.replay.setup.board.length),
    );
    // What a seek skips makes no sound.
    if (events.length > 0) this.#listener(this.#seeking ? [] : events);
    if (arrived) this.#seeking = false;
    if (nowMs === this.#endMs && this.#controls.playing) this.steer({ playing: false });
  }

  extras(): ReturnType<Table["extras"]> {
    return {
      history: null,
      playback: { startMs: this.#startMs, nowMs: this.nowMs, endMs: this.#endMs, ...this.#controls },
    };
  }

  close(): void {
    this.setRunning(false);
  }
}
