// Leaderboards, worked out from the list of finished games.
import type { Difficulty } from "../model/game.ts";
import type { Result } from "../model/records.ts";
import type { Order } from "./order.ts";
import { greatestFirst } from "./order.ts";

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
  /** It is kept on the device only, and a server has none for its games. */
  local?: true;
}>;

export const LEADERBOARD_SIZE = 10;

export const ORDERS: Record<Ranking, Order> = {
  time: greatestFirst(({ rankedMs }) => -rankedMs),
  score: greatestFirst(({ score }) => score),
};

export function countsFor({ id, countsLosses }: Leaderboard, { level, won, score, unlisted }: Result): boolean {
  return level === id && !unlisted && (countsLosses ? score > 0 : won);
}

export function ranked(results: readonly Result[], leaderboard: Leaderboard, ranking: Ranking): Result[] {
  return results.filter((result) => countsFor(leaderboard, result)).sort(ORDERS[ranking]);
}

/** The best results that the player has entered under a name. */
export function topResults(results: readonly Result[], leaderboard: Leaderboard, ranking: Ranking): Result[] {
  const entered = results.filter((result) => result.name !== null);
  return ranked(entered, leaderboard, ranking).slice(0, LEADERBOARD_SIZE);
}

/**
 * The results that the lists and standing.ts depend on, however many more are named later. One that awaits a name has
 * fewer than ten entered results before it and fewer than ten others, so it is among the best twenty of all.
 */
export function leaderboardHighlights(results: readonly Result[], leaderboard: Leaderboard): Result[] {
  return leaderboard.rankings.flatMap((ranking) => [
    ...topResults(results, leaderboard, ranking),
    ...ranked(results, leaderboard, ranking).slice(0, 2 * LEADERBOARD_SIZE),
  ]);
}
