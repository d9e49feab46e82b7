// One board's recorded steps, handed out again as their times come. They include the rulings that the board had.
import type { Command, TimedStep } from "../../model/replay.ts";

export class RecordedPlayer {
  readonly kind = "recording";
  readonly #steps: readonly TimedStep[];
  #taken: number;

  constructor(steps: readonly TimedStep[], taken = 0) {
    this.#steps = steps;
    this.#taken = taken;
  }

  get intention(): Readonly<{ dueMs: number; command: Command }> | null {
    const next = this.#steps.at(this.#taken);
    return next ? { dueMs: next.atMs, command: next.command } : null;
  }

  /** The next step, if it is due by `timeMs`. */
  takeStep(timeMs: number): TimedStep | null {
    const next = this.#steps.at(this.#taken);
    if (!next || next.atMs > timeMs) return null;
    this.#taken++;
    return next;
  }
}
