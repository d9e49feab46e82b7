// Real time. Nothing outside src/app reads it.

/** A frame reads the time several times, and looking `performance` up on the window costs more than the reading. */
const clock = performance;

/** Counts milliseconds at a speed, where 0 stops it. */
export class Stopwatch {
  #baseMs: number;
  #since = clock.now();
  #speed = 0;

  constructor(startMs: number) {
    this.#baseMs = startMs;
  }

  get ms(): number {
    return this.#baseMs + (clock.now() - this.#since) * this.#speed;
  }

  set ms(value: number) {
    this.#baseMs = value;
    this.#since = clock.now();
  }

  run(speed: number): void {
    if (speed === this.#speed) return;
    const reached = this.ms;
    this.ms = reached;
    this.#speed = speed;
  }
}

/** A new seed or id. It comes from the clock, with a random tail in case two tabs ask in the same millisecond. */
export function freshToken(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** The local date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
