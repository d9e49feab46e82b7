// The time by which a game is ranked: the time played, and a penalty for each item.

import type { Rules } from "./game.ts";
import type { HudView } from "./view.ts";

export function penaltyMsOf({ tally }: HudView, { itemPenaltyMs }: Rules): number {
  return tally.itemsUsed * itemPenaltyMs;
}

/** In whole tenths of a second, as it is shown. */
export function rankedMsOf(hud: HudView, rules: Rules): number {
  return 100 * Math.floor((hud.clock.playedMs + penaltyMsOf(hud, rules)) / 100);
}
