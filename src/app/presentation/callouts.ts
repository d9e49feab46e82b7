// Which of a board's events is called out in large words, and when an idle player is nudged towards the hint.
import type { GameEvent } from "../../model/events.ts";
import { CHAIN_MILESTONES, STAMPED_CHAIN } from "../../model/milestones.ts";
import type { Callout } from "../../ui/state.ts";

const CALLOUT_MS = 2200;
const NUDGE_AFTER_MS = 10_000;

/** These come with no press. Any other event shows that the player is busy. */
const UNPROMPTED: readonly GameEvent["type"][] = ["comboEnded", "festivalEnded", "timeRanLow"];

function calloutFor(event: GameEvent): Callout | null {
  if (event.type === "festivalBegan" || event.type === "festivalEnded") return event;
  if (event.type === "comboEnded") return event.count >= STAMPED_CHAIN ? event : null;
  // The praise beside the combo is enough for a short chain.
  if (event.type !== "comboHit" || event.count < STAMPED_CHAIN) return null;
  return event.tierRose || CHAIN_MILESTONES.some((hits) => hits === event.count) ? event : null;
}

/** Its times are game time, so a pause holds both the callout and the nudge. */
export class Callouts {
  #latest: { callout: Callout; atMs: number } | null = null;
  #busyAtMs: number;

  constructor(nowMs: number) {
    this.#busyAtMs = nowMs;
  }

  follow(events: readonly GameEvent[], nowMs: number): void {
    for (const event of events) {
      const callout = calloutFor(event);
      if (callout) this.#latest = { callout, atMs: nowMs };
      if (!UNPROMPTED.includes(event.type)) this.#busyAtMs = nowMs;
    }
  }

  at(nowMs: number): Callout | null {
    const latest = this.#latest;
    return latest && nowMs >= latest.atMs && nowMs < latest.atMs + CALLOUT_MS ? latest.callout : null;
  }

  isIdle(nowMs: number): boolean {
    return nowMs >= this.#busyAtMs + NUDGE_AFTER_MS;
  }
}
