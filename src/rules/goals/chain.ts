// Chain. The player must reach a given combo, and has lost once too few pairs are left for that.
import type { Goal, GoalStates } from "./goal.ts";

export function chain({ hits, reached }: GoalStates["chain"]): Goal {
  return {
    afterHit(combo, events) {
      if (!reached) events.push({ type: "pearlStrung", left: hits - combo });
      return { chain: { hits, reached: reached || combo >= hits } };
    },
    verdict: ({ combo, pairsLeft }) => (reached ? "met" : combo + pairsLeft < hits ? "missed" : "open"),
  };
}
