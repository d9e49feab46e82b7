// How a duel's rival feels about the match.

import { attackOn } from "../../model/combat.ts";
import type { Mood } from "../../model/moods.ts";
import type { Outcome } from "../../model/placings.ts";
import type { GameState } from "../state.ts";

/** A lead of one pair changes hands too often to be worth a face. */
const CLEAR_LEAD_PAIRS = 2;

/** By the player's outcome. */
export const MOODS_AT_END: Readonly<Record<Outcome, Mood>> = { won: "beaten", lost: "pleased", drawn: "calm" };

/** An attack is the latest news, so it counts for more than the lead. */
export function rivalMood({ outcome, lead, boards }: Pick<GameState, "outcome" | "lead" | "boards">): Mood {
  if (outcome) return MOODS_AT_END[outcome];
  const [player, rival] = boards;
  if (attackOn(rival.hud.combat)) return "worried";
  if (attackOn(player.hud.combat)) return "pleased";
  if (Math.abs(lead) < CLEAR_LEAD_PAIRS) return "calm";
  return lead > 0 ? "worried" : "pleased";
}
