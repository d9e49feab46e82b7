// Who is ahead, and who has won.
import type { Outcome } from "../model/versus.ts";
import type { HudView } from "../model/view.ts";

/** A later board of a run is ahead of any earlier one. */
const PAIRS_PER_STAGE = 1000;

/** By how many pairs the first board is ahead. */
export function leadOf(own: HudView, rival: HudView): number {
  return rival.pairsLeft - own.pairsLeft + (own.status.stage - rival.status.stage) * PAIRS_PER_STAGE;
}

function outcomeOfLead(lead: number): Outcome {
  return lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
}

/** Of one board, or of two; null while any of them plays. */
export function outcomeOf([own, rival]: readonly HudView[]): Outcome | null {
  if (own.status.outcome === "playing" || rival?.status.outcome === "playing") return null;
  return rival ? outcomeOfLead(leadOf(own, rival)) : own.status.outcome;
}
