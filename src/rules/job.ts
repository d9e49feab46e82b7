// A job is work that may take longer than a frame. It is cut into steps, which the caller can spread over time.

/** Yields its progress, from 0 to 1, between steps. */
export type Job<T> = Generator<number, T, void>;

/** Runs a job to its end at once. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
