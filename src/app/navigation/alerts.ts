// The messages waiting for the player, shown one at a time.
import { createNanoEvents } from "nanoevents";
import { DownloadError } from "../../download/retrying.ts";
import { DataError } from "../../formats/format.ts";
import type { StorageTrouble } from "../../model/records.ts";
import { InputError } from "../../rules/index.ts";
import type { Alert } from "../../ui/state.ts";

type Trouble = Extract<Alert, { kind: "trouble" }>["trouble"];

export class Alerts {
  readonly events = createNanoEvents<{ change(): void }>();
  readonly #troublesTold = new Set<StorageTrouble>();
  #waiting: Alert[] = [];

  get current(): Alert | null {
    return this.#waiting.at(0) ?? null;
  }

  /** Shows the alert at once, in place of any earlier refusal. */
  raise(alert: Alert): void {
    this.#waiting = [alert, ...this.#waiting.filter((other) => !this.#isRefusal(other))];
    this.events.emit("change");
  }

  /** Tells of bad input or a failed download. Any other error is a fault of the program, and is thrown again. */
  refuse(error: unknown): void {
    if (error instanceof InputError) this.raise({ kind: "input", problem: error.problem });
    else if (error instanceof DataError) this.raise({ kind: "data", problem: error.problem });
    else if (error instanceof DownloadError) this.raise({ kind: "trouble", trouble: "download" });
    else throw error;
  }

  /** Each trouble is told once a visit, since a full store fails on every move. */
  storageTrouble(trouble: StorageTrouble): void {
    if (this.#troublesTold.has(trouble)) return;
    this.#troublesTold.add(trouble);
    this.#waiting.push({ kind: "trouble", trouble });
    this.events.emit("change");
  }

  tellsOf(trouble: Trouble): boolean {
    return this.#waiting.some((alert) => alert.kind === "trouble" && alert.trouble === trouble);
  }

  /** Takes back the alert of a trouble that is over. */
  withdraw(trouble: Trouble): void {
    if (!this.tellsOf(trouble)) return;
    this.#waiting = this.#waiting.filter((alert) => alert.kind !== "trouble" || alert.trouble !== trouble);
    this.events.emit("change");
  }

  dismiss(): void {
    this.#waiting.shift();
    this.events.emit("change");
  }

  /** A refusal is out of date once the player has moved on. */
  dropRefusals(): void {
    this.#waiting = this.#waiting.filter((alert) => !this.#isRefusal(alert));
  }

  /** Whether the alert answers one action of the player, unlike a trouble with storage, which lasts. */
  #isRefusal(alert: Alert): boolean {
    return alert.kind !== "trouble" || ["theme", "language", "download", "otherTab"].includes(alert.trouble);
  }
}
