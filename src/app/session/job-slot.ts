// Runs a long job without holding up a frame.
import type { Job } from "../../rules/index.ts";
import { nextTask } from "../../tasks/time-slicing.ts";

/**
 * The first slice is long enough for a Classic deal, hint or reshuffle to finish within the press that asked for it.
 * Both are short enough that, with the page and the next frame, they stay under 50 ms.
 */
const FIRST_SLICE_MS = 12;
const LATER_SLICE_MS = 8;

type Options = { deferred?: boolean; onProgress?(progress: number): void };

/** Holds one job at a time: a new one cancels the last. */
export class JobSlot {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #turn = 0;

  /** The first slice runs at once, so `done` may be called before this returns. With `deferred`, it runs later. */
  run<T>(job: Job<T>, done: (result: T) => void, { deferred, onProgress }: Options = {}): void {
    const work = (first: boolean): void => {
      const deadline = performance.now() + (first ? FIRST_SLICE_MS : LATER_SLICE_MS);
      let step = job.next();
      while (!step.done && performance.now() < deadline) step = job.next();
      if (!step.done) {
        workLater();
        onProgress?.(step.value);
      } else if (first) done(step.value);
      // A job that needed several slices is for a large board, and showing its result needs a task of its own.
      else this.#timer = setTimeout(done, 0, step.value);
    };
    const workLater = (): void => {
      this.#timer = setTimeout(work, 0, false);
    };
    this.cancel();
    if (deferred) workLater();
    else work(true);
  }

  /** It uses no timer, so that it also runs in a background tab, and while a test holds the page's clock. */
  runLater(work: () => void): void {
    this.cancel();
    const turn = this.#turn;
    void nextTask().then(() => turn === this.#turn && work());
  }

  /** Gives each step a later task of its own. It is for steps that each take as long as a slice. */
  runStepwise(job: Job<void>): void {
    this.runLater(() => job.next().done || this.runStepwise(job));
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#turn++;
  }
}
