// The rounds of a best of three.

import type { Placing } from "../../model/placings.ts";
import type { GameState } from "../state.ts";

export type Rounds = readonly (readonly Placing[])[];

/** The placings of each round that has ended, the one on screen included. */
export function finishedRounds({ info, outcome, standings }: GameState): Rounds {
  return [...(info.series?.past ?? []), ...(outcome ? [standings] : [])];
}
