// Decides when the things that the lanterns have earned arrive, so that no ceremony comes in the way of play.

import type { Reward } from "../../content/lakeside.ts";
import { CEREMONIES } from "../../formats/ceremonies.ts";
import { rewardsBetween } from "../../progress/rewards.ts";
import type { KeyValueStore } from "../../storage/key-value-store.ts";
import { FINALE_SECONDS, isResult, type Page } from "../../ui/state.ts";

/** `rewards` is empty when a ceremony is over. */
type Celebrate = (rewards: readonly Reward[]) => void;

const CEREMONY_MS = 7000;

export class Arrivals {
  /** The count that the scenery shows. On a result it stays behind until the ceremony. */
  shown = 0;
  readonly #store: KeyValueStore;
  readonly #celebrate: Celebrate;
  #page: Page | undefined;
  #lanterns = 0;
  #state: "idle" | "waiting" | "celebrating" = "idle";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: KeyValueStore, celebrate: Celebrate) {
    this.#store = store;
    this.#celebrate = celebrate;
  }

  /** `page` is the top page, if there is one. What the player leaves a result too soon to see comes at the next chance. */
  follow(lanterns: number, page: Page | undefined): void {
    if (page !== this.#page) this.#stop();
    [this.#lanterns, this.#page] = [lanterns, page];
    // The count falls when results are erased, and everything can then be earned again.
    if (lanterns < this.#celebrated) this.#store.write(CEREMONIES, "shown", { lanterns });
    if (this.#state === "idle" && rewardsBetween(this.#celebrated, lanterns).length > 0) {
      if (isResult(page)) this.#enter("waiting", 1000 * FINALE_SECONDS, () => this.#begin());
      else if (page?.name === "menu") this.#begin();
    }
    this.shown = this.#state === "waiting" ? this.#celebrated : lanterns;
  }

  /** It is read afresh each time, because another tab may have held the ceremony. */
  get #celebrated(): number {
    return this.#store.read(CEREMONIES, "shown")?.lanterns ?? 0;
  }

  #enter(state: "waiting" | "celebrating", ms: number, then: () => void): void {
    this.#state = state;
    this.#timer = setTimeout(then, ms);
  }

  #begin(): void {
    const rewards = rewardsBetween(this.#celebrated, this.#lanterns);
    this.#store.write(CEREMONIES, "shown", { lanterns: this.#lanterns });
    this.shown = this.#lanterns;
    this.#enter("celebrating", CEREMONY_MS, () => this.#stop());
    this.#celebrate(rewards);
  }

  #stop(): void {
    clearTimeout(this.#timer);
    if (this.#state === "celebrating") this.#celebrate([]);
    this.#state = "idle";
  }
}
