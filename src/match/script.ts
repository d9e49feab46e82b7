// Recorded steps, handed out again as their times come.
import type { Command, Step } from "../model/commands.ts";

export class Script {
  readonly #steps: readonly Step[];
  #taken = 0;
  #lastStepMs = 0;

  constructor(steps: readonly Step[]) {
    this.#steps = steps;
  }

  /** Infinity after the last. */
  get dueMs(): number {
    return this.#lastStepMs + (this.#steps.at(this.#taken)?.afterMs ?? Infinity);
  }

  get upcoming(): Command | undefined {
    return this.#steps.at(this.#taken);
  }

  take(): Command {
    const { afterMs, ...command } = this.#steps[this.#taken++];
    this.#lastStepMs += afterMs;
    return command;
  }
}
