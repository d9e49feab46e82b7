// Work that may take longer than a frame, cut into steps that the caller can spread over time.

/** Yields its progress, from 0 to 1, between steps. */
export type Job<T> = Generator<number, T, void>;

export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
