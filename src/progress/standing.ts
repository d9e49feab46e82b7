// Where a result stands on its leaderboard, and which results could still be entered.
import type { Result } from "../model/records.ts";
import type { Leaderboard, Ranking } from "./leaderboards.ts";
import { countsFor, LEADERBOARD_SIZE, ORDERS, ranked, topResults } from "./leaderboards.ts";

/** The best results that have no name yet and would be on a list if they had: up to ten for each ranking. */
export function awaitingNames(results: readonly Result[], leaderboard: Leaderboard): Result[] {
  const lists = leaderboard.rankings.map((ranking) => {
    const tenth = topResults(results, leaderboard, ranking).at(LEADERBOARD_SIZE - 1);
    const mayEnter = (result: Result): boolean =>
      result.name === null && (!tenth || ORDERS[ranking](result, tenth) < 0);
    return ranked(results, leaderboard, ranking).filter(mayEnter).slice(0, LEADERBOARD_SIZE);
  });
  return [...new Set(lists.flat())].sort(ORDERS[leaderboard.rankings[0]]);
}

/** A result's place in each of its leaderboard's rankings, and whether that is enough to enter it. */
export type LeaderboardStanding = Readonly<{
  /** A place is null beyond the top ten. */
  places: readonly Readonly<{ ranking: Ranking; place: number | null }>[];
  qualifies: boolean;
  /**
   * The gap to the best other time, entered or not. It is negative for a new best, and null for a first win and
   * where time is not ranked.
   */
  gapMs: number | null;
}>;

/** Returns null for a result that does not count for the leaderboard. */
export function standingAmong(
  results: readonly Result[],
  result: Result,
  leaderboard: Leaderboard | null,
): LeaderboardStanding | null {
  if (!leaderboard || !countsFor(leaderboard, result)) return null;
  const others = results.filter((other) => other.id !== result.id);
  const places = leaderboard.rankings.map((ranking) => {
    const better = topResults(others, leaderboard, ranking).filter((other) => ORDERS[ranking](other, result) < 0);
    return { ranking, place: better.length < LEADERBOARD_SIZE ? better.length + 1 : null };
  });
  const best = leaderboard.rankings.includes("time") ? ranked(others, leaderboard, "time").at(0) : undefined;
  return {
    places,
    qualifies: places.some(({ place }) => place !== null),
    gapMs: best ? result.rankedMs - best.rankedMs : null,
  };
}
