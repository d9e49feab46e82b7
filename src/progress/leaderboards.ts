// Leaderboards, worked out from the list of finished games.
import type { Difficulty } from "../model/game.ts";
import type { Result } from "../model/records.ts";

export type Ranking = "time" | "score";

export type Leaderboard = Readonly<{
  /** Results name their leaderboard by it, so it never changes. */
  id: string;
  /** It is titled by its difficulty or, without one, by its mode. */
  modeName: string;
  difficulty?: Difficulty;
  /** It has a list for each of these. The first is the one shown beside the board. */
  rankings: readonly Ranking[];
  /** Whether a lost game with a score counts too, as a Marathon run does. */
  countsLosses: boolean;
}>;

export const LEADERBOARD_SIZE = 10;

/** A tie goes to the earlier game. */
const ORDERS: Record<Ranking, (first: Result, second: Result) => number> = {
  time: (first, second) => first.rankedMs - second.rankedMs || first.at - second.at,
  score: (first, second) => second.score - first.score || first.at - second.at,
};

function countsFor({ id, countsLosses }: Leaderboard, { level, won, score }: Result): boolean {
  return level === id && (countsLosses ? score > 0 : won);
}

/** The best results that the player has entered under a name. */
export function topResults(results: readonly Result[], leaderboard: Leaderboard, ranking: Ranking): Result[] {
  const entered = results.filter((result) => result.name !== null && countsFor(leaderboard, result));
  return entered.sort(ORDERS[ranking]).slice(0, LEADERBOARD_SIZE);
}

/** A result's place in each ranking, and whether that is enough to enter the leaderboard. */
export type LeaderboardStanding = Readonly<
  Record<Ranking, number> & {
    qualifies: boolean;
    /** The gap to the best other time, entered or not. It is negative for a new best, and null for a first win. */
    gapMs: number | null;
  }
>;

/** Returns null for a result that does not count for the leaderboard. */
export function standingAmong(
  results: readonly Result[],
  result: Result,
  leaderboard: Leaderboard | null,
): LeaderboardStanding | null {
  if (!leaderboard || !countsFor(leaderboard, result)) return null;
  const others = results.filter((other) => other.id !== result.id && countsFor(leaderboard, other));
  const place = (ranking: Ranking): number =>
    1 + others.filter((other) => other.name !== null && ORDERS[ranking](other, result) < 0).length;
  const best = others.sort(ORDERS.time).at(0);
  return {
    time: place("time"),
    score: place("score"),
    qualifies: leaderboard.rankings.some((ranking) => place(ranking) <= LEADERBOARD_SIZE),
    gapMs: best ? result.rankedMs - best.rankedMs : null,
  };
}
