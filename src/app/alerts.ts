// The messages waiting for the player, shown one at a time.
import type { StorageTrouble } from "../model/records.ts";
import { InputError } from "../rules/index.ts";
import { DataError } from "../storage/formats.ts";
import type { Alert } from "../ui/state.ts";

export class Alerts {
  readonly #changed: () => void;
  readonly #told = new Set<StorageTrouble>();
  #waiting: Alert[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get current(): Alert | null {
    return this.#waiting.at(0) ?? null;
  }

  /** It goes to the front, in place of an earlier one of its kind. */
  raise(alert: Alert): void {
    this.#waiting = [alert, ...this.#waiting.filter((other) => !this.#isPassing(other))];
    this.#changed();
  }

  /** Tells of bad input. Any other error is a fault of the game's, and goes on up. */
  refuse(error: unknown): void {
    if (error instanceof InputError) this.raise({ kind: "input", problem: error.problem });
    else if (error instanceof DataError) this.raise({ kind: "data", problem: error.problem });
    else throw error;
  }

  /** Once a visit, since a full store fails on every move. */
  storageTrouble(trouble: StorageTrouble): void {
    if (this.#told.has(trouble)) return;
    this.#told.add(trouble);
    this.#waiting.push({ kind: "trouble", trouble });
    this.#changed();
  }

  dismiss(): void {
    this.#waiting.shift();
    this.#changed();
  }

  /** A refusal is out of date once the player has moved on. */
  dropPassing(): void {
    this.#waiting = this.#waiting.filter((alert) => !this.#isPassing(alert));
  }

  #isPassing(alert: Alert): boolean {
    return alert.kind !== "trouble" || alert.trouble === "theme" || alert.trouble === "download";
  }
}
