// A result as something for a friend to beat, and how two such results compare.

import type { Outcome } from "../model/placings.ts";
import type { Result } from "../model/records.ts";
import type { ToBeat } from "../model/to-beat.ts";

/** `timed` is whether the board was cleared, in a game that is not played for its score. */
export function asToBeat({ rankedMs, score, bestCombo }: Result, name: string, timed: boolean): ToBeat {
  return { name, ...(timed && { rankedMs }), score, bestCombo };
}

/** A time can be beaten only by clearing the board. */
export function outcomeAgainst(own: ToBeat, friend: ToBeat): Outcome {
  const lead = friend.rankedMs === undefined ? own.score - friend.score : friend.rankedMs - (own.rankedMs ?? Infinity);
  if (lead === 0) return "drawn";
  return lead > 0 ? "won" : "lost";
}
