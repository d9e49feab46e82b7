// The pace past which a game is taken for a program's, and is not ranked on a server.
import type { TimelineEntry } from "../model/snapshot.ts";

export const FASTEST_MEDIAN_PAIR_MS = 250;

export function isTooFast(timeline: readonly TimelineEntry[]): boolean {
  const gapsMs = timeline.slice(1).map(({ ms }, index) => ms - timeline[index].ms);
  return gapsMs.sort((first, second) => first - second)[gapsMs.length >> 1] < FASTEST_MEDIAN_PAIR_MS;
}
