// The lanterns that a player's games have lit: one for every pair, and a second for a pair in a Festival.
import type { TimeOut } from "../model/overtime.ts";
import type { Result } from "../model/records.ts";
import type { TimelineEntry } from "../model/snapshot.ts";

/** The pairs linked in Festivals, less those before a time out, which the result of that loss has counted. */
export function festivalPairsOf(timeline: readonly TimelineEntry[], timeOut: TimeOut | null): number {
  return timeline.filter(({ festive, ms }) => festive && ms >= (timeOut?.playedMs ?? 0)).length;
}

export function lanternsOf({
  pairs,
  festivalPairs = 0,
  timeOut,
}: Pick<Result, "pairs" | "festivalPairs" | "timeOut">): number {
  return pairs - (timeOut?.pairs ?? 0) + festivalPairs;
}
