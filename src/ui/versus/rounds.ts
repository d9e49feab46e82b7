// The rounds of a best of three.

import type { Placing } from "../../model/placings.ts";
import type { GameState } from "../state.ts";

/** The placings of each round that has ended, the one on screen included. */
export function finishedRounds({ info, outcome, standings }: GameState): (readonly Placing[])[] {
  return [...(info.series?.past ?? []), ...(outcome ? [standings] : [])];
}
