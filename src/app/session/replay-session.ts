// A replay watched in real time, round by round, with pause, speed and seek.

import type { BoardSimulation } from "../../match/board/board-simulation.ts";
import { Playback } from "../../match/playback.ts";
import type { Intention } from "../../match/sources/input-source.ts";
import { outcomeOf } from "../../match/standings.ts";
import type { Setup } from "../../model/game.ts";
import type { Outcome } from "../../model/placings.ts";
import type { Replay, Round } from "../../model/replay.ts";
import { lengthMs, roundsOf } from "../../model/replay.ts";
import type { PlaybackChange } from "../../ui/state.ts";
import { Stopwatch } from "../platform/time.ts";
import type { Session, SessionListener } from "./session.ts";

/** How much is shown before the first move, and after the end. */
const LEAD_IN_MS = 1200;
const LEAD_OUT_MS = 1400;
/** A far seek is spread over frames. This is the most work for one frame, in cells × steps. */
const SEEK_WORK_PER_FRAME = 40_000;

/** The round on screen, and the span of its time that is shown. */
type ShownRound = Readonly<{ index: number; playback: Playback; startMs: number; endMs: number }>;

function showRound(rounds: readonly Round[], index: number): ShownRound {
  const { setup, steps, endMs } = rounds[index];
  // Without a countdown, the player may have looked at the board for a long time before starting.
  const firstMove = steps.findIndex((step) => step.type !== "relax");
  const waitedMs = setup.rules.countdownMs > 0 ? 0 : lengthMs(steps.slice(0, firstMove + 1));
  const startMs = Math.max(0, waitedMs - LEAD_IN_MS);
  return { index, playback: new Playback(rounds[index]), startMs, endMs: endMs + LEAD_OUT_MS };
}

export class ReplaySession implements Session {
  readonly live = false;
  readonly #replay: Replay;
  readonly #rounds: readonly Round[];
  readonly #changed: SessionListener;
  readonly #stopwatch: Stopwatch;
  #shown: ShownRound;
  #controls = { speed: 1, playing: true };
  #suspended = true;
  #seeking = true;

  constructor(replay: Replay, changed: SessionListener) {
    this.#replay = replay;
    this.#rounds = roundsOf(replay);
    this.#changed = changed;
    this.#shown = showRound(this.#rounds, 0);
    this.#stopwatch = new Stopwatch(this.#shown.startMs);
  }

  get setup(): Setup {
    return this.round().setup;
  }

  get boards(): readonly BoardSimulation[] {
    return this.#shown.playback.boards;
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.boards, 0);
  }

  get nowMs(): number {
    return Math.min(this.#stopwatch.ms, this.#shown.endMs);
  }

  replay(): Replay {
    return this.#replay;
  }

  round(): Round {
    return this.#rounds[this.#shown.index];
  }

  intentionOf(seat: number): Intention | null {
    return seat > 0 ? this.#shown.playback.sources[seat].intention : null;
  }

  screenState(): ReturnType<Session["screenState"]> {
    const { index, startMs, endMs } = this.#shown;
    const position = { startMs, nowMs: this.nowMs, endMs, round: index, rounds: this.#rounds.length };
    return { history: null, playback: { ...position, ...this.#controls } };
  }

  catchUp(): void {
    const { nowMs } = this;
    const { playback, index, endMs } = this.#shown;
    const { events, arrived } = playback.playTo(nowMs, Math.ceil(SEEK_WORK_PER_FRAME / this.setup.board.length));
    // What a seek skips makes no sound.
    if (events.length > 0) this.#changed(this.#seeking ? [] : events);
    if (arrived) this.#seeking = false;
    if (nowMs < endMs || !this.#controls.playing) return;
    this.controlPlayback(index + 1 < this.#rounds.length ? { round: index + 1 } : { playing: false });
  }

  play(): void {}

  controlPlayback({ nowMs, round, ...controls }: PlaybackChange): void {
    const playsAgain = controls.playing && this.nowMs === this.#shown.endMs;
    const nextRound = playsAgain ? 0 : round;
    if (nextRound !== undefined) this.#shown = showRound(this.#rounds, nextRound);
    const seekMs = nextRound === undefined ? nowMs : this.#shown.startMs;
    if (seekMs !== undefined) {
      this.#stopwatch.ms = seekMs;
      this.#seeking = true;
    }
    this.#controls = { ...this.#controls, ...controls };
    this.setSuspended(this.#suspended);
    this.catchUp();
    this.#changed([]);
  }

  setSuspended(suspended: boolean): void {
    this.#suspended = suspended;
    this.#stopwatch.run(!suspended && this.#controls.playing ? this.#controls.speed : 0);
  }

  save(): void {}

  close(): void {
    this.setSuspended(true);
  }
}
