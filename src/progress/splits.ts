// A game's pace, kept with its result so that a later game can be compared with it pair by pair.
import type { Result } from "../model/records.ts";
import type { TimelineEntry } from "../model/snapshot.ts";

/** A result keeps the time at this many points. Between them, the pace is taken to be even. */
export const SPLITS = 12;

/** The value at a fractional index of `values`. Beyond the last, the mean slope of all of them goes on. */
function interpolate(values: readonly number[], index: number): number {
  const last = values.length - 1;
  if (index >= last) return last > 0 ? (values[last] * index) / last : 0;
  const before = Math.floor(index);
  return values[before] + (values[before + 1] - values[before]) * (index - before);
}

export function splitsOf(timeline: readonly TimelineEntry[]): number[] {
  const times = [0, ...timeline.map(({ ms }) => ms)];
  return Array.from({ length: SPLITS }, (_, split) =>
    Math.round(interpolate(times, ((split + 1) * timeline.length) / SPLITS)),
  );
}

/** How long a finished game took for its first `pairs` pairs. One without splits is taken to have had an even pace. */
export function timeAtPair(result: Result, pairs: number): number {
  const times = [0, ...(result.splits ?? [result.playedMs])];
  return interpolate(times, (pairs / Math.max(1, result.pairs)) * (times.length - 1));
}
