// Runs a long job without holding up a frame.
import type { Job } from "../rules/index.ts";

/**
 * Long enough for a Classic deal, hint or reshuffle to finish within the press that asked for it, and short enough
 * to leave the page and the next frame most of 50 ms.
 */
const FIRST_SLICE_MS = 12;
const LATER_SLICE_MS = 8;

type Options = { deferred?: boolean; onProgress?(progress: number): void };

/** Holds one job at a time: a new one cancels the last. */
export class JobSlot {
  #timer = 0;

  /** Unless `deferred`, `done` may be called before this returns. */
  run<T>(job: Job<T>, done: (result: T) => void, { deferred, onProgress }: Options = {}): void {
    const work = (first: boolean): void => {
      const deadline = performance.now() + (first ? FIRST_SLICE_MS : LATER_SLICE_MS);
      let step = job.next();
      while (!step.done && performance.now() < deadline) step = job.next();
      if (!step.done) {
        workLater();
        onProgress?.(step.value);
      } else if (first) done(step.value);
      // On a board that took this long, showing the result needs a whole task.
      else this.#timer = window.setTimeout(done, 0, step.value);
    };
    const workLater = (): void => {
      this.#timer = window.setTimeout(work, 0, false);
    };
    this.cancel();
    if (deferred) workLater();
    else work(true);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
