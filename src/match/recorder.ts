// Writes down every input and ruling of a round, until the recording reaches its limits. The game goes on after that.

import type { Round, Step, TimedStep } from "../model/replay.ts";
import { lengthMs } from "../model/replay.ts";
import { MAX_REPLAY_MS, MAX_REPLAY_STEPS } from "../rules/index.ts";

export class Recorder {
  readonly #steps: Step[];
  readonly #mostSteps: number;
  #lastStepMs: number;

  constructor(boards: number, steps: readonly Step[]) {
    this.#steps = [...steps];
    this.#mostSteps = boards * MAX_REPLAY_STEPS;
    this.#lastStepMs = lengthMs(steps);
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  record({ atMs, seat, command }: TimedStep): void {
    if (this.#isFull(atMs)) return;
    this.#steps.push({ afterMs: atMs - this.#lastStepMs, seat, ...command });
    this.#lastStepMs = atMs;
  }

  /** A recording that is full ends with its last step, since it does not know what happened afterwards. */
  upTo(timeMs: number): Pick<Round, "steps" | "endMs"> {
    return { steps: [...this.#steps], endMs: this.#isFull(timeMs) ? this.#lastStepMs : timeMs };
  }

  #isFull(timeMs: number): boolean {
    return this.#steps.length >= this.#mostSteps || timeMs > MAX_REPLAY_MS;
  }
}
