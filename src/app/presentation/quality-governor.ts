// Steps the quality down when frames come slowly, and tries a step up again after a good while.
import type { Quality } from "../../model/preferences.ts";

const STEPS: readonly Quality[] = ["high", "medium", "low"];

/** Frames are slow under about 45 a second, and quick at about 55 or more. */
const SLOW_FRAME_MS = 22;
const QUICK_FRAME_MS = 18;
/** A verdict needs both this long and this many frames, so that one hitch decides nothing. */
const SAMPLE_MS = 1000;
const SAMPLE_FRAMES = 5;
const FIRST_PATIENCE_MS = 10_000;

export class QualityGovernor {
  #step = 0;
  #frames: number[] = [];
  #sampledMs = 0;
  #quickMs = 0;
  /** Doubles whenever a step up has had to be taken back, so that the quality does not keep switching. */
  #patienceMs = FIRST_PATIENCE_MS;
  #steppedUp = false;
  /** The median time between frames in the last sample. */
  frameMs: number | null = null;

  get quality(): Quality {
    return STEPS[this.#step];
  }

  /** Takes the time between two frames in a row. */
  record(elapsedMs: number): void {
    this.#frames.push(elapsedMs);
    this.#sampledMs += elapsedMs;
    if (this.#sampledMs < SAMPLE_MS || this.#frames.length < SAMPLE_FRAMES) return;
    const median = this.#frames.sort((first, second) => first - second)[this.#frames.length >> 1];
    this.frameMs = median;
    this.#quickMs = median <= QUICK_FRAME_MS ? this.#quickMs + this.#sampledMs : 0;
    this.#frames = [];
    this.#sampledMs = 0;
    if (median > SLOW_FRAME_MS && this.#step < STEPS.length - 1) {
      this.#step++;
      if (this.#steppedUp) this.#patienceMs *= 2;
      this.#steppedUp = false;
    } else if (this.#quickMs >= this.#patienceMs && this.#step > 0) {
      this.#step--;
      this.#quickMs = 0;
      this.#steppedUp = true;
    }
  }
}
