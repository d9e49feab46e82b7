// Steps the quality down when frames come slowly, and tries a step up again after a good while.
import type { Quality } from "../../model/preferences.ts";

const STEPS: readonly Quality[] = ["high", "medium", "low"];

/** Frames are slow under about 45 a second, and quick at about 55 or more. */
const SLOW_FRAME_MS = 22;
const QUICK_FRAME_MS = 18;
/** A phone that is saving power draws 30 frames a second, however light they are. */
const CAPPED_FRAME_MS = 1000 / 30;
const CAP_TOLERANCE_MS = 2;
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
  /** The best step in the present run of samples at 30 frames a second. */
  #bestStepAtCap: number | null = null;
  /** Whether the lowest quality was no quicker than the cap. Frames are then judged against that. */
  #capped = false;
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
    this.#watchForCap(median);
    const paceMs = this.#capped ? median / 2 : median;
    this.#quickMs = paceMs <= QUICK_FRAME_MS ? this.#quickMs + this.#sampledMs : 0;
    this.#frames = [];
    this.#sampledMs = 0;
    if (paceMs > SLOW_FRAME_MS && this.#step < STEPS.length - 1) {
      this.#step++;
      if (this.#steppedUp) this.#patienceMs *= 2;
      this.#steppedUp = false;
    } else if (this.#quickMs >= this.#patienceMs && this.#step > 0) {
      this.#step--;
      this.#quickMs = 0;
      this.#steppedUp = true;
    }
  }

  /** Gives back the quality whose loss gained nothing. */
  #watchForCap(medianMs: number): void {
    const atCap = Math.abs(medianMs - CAPPED_FRAME_MS) < CAP_TOLERANCE_MS;
    this.#bestStepAtCap = atCap ? Math.min(this.#bestStepAtCap ?? this.#step, this.#step) : null;
    if (this.#bestStepAtCap !== null && this.#step === STEPS.length - 1) {
      this.#capped = true;
      this.#step = this.#bestStepAtCap;
    } else if (!atCap && medianMs < CAPPED_FRAME_MS) this.#capped = false;
  }
}
