// The player's best games, which a game in play races and a result is measured against.
import type { Result } from "../model/records.ts";
import type { Leaderboard } from "./leaderboards.ts";
import { countsFor, ORDERS, ranked } from "./leaderboards.ts";

export type Best = "time" | "score" | "combo";

/** What a game is compared with: the games of its leaderboard, or else the wins of its level of the campaign. */
export type Field = Readonly<{ leaderboard: Leaderboard | null; level: number | null }>;

function winsOfLevel(results: readonly Result[], level: number | null): Result[] {
  return results.filter(({ won, challenge }) => won && challenge?.number === level);
}

export function bestGame(results: readonly Result[], { leaderboard, level }: Field): Result | undefined {
  if (leaderboard) return ranked(results, leaderboard, leaderboard.rankings[0]).at(0);
  return winsOfLevel(results, level).sort(ORDERS.score).at(0);
}

/** The figures in which a result beats every other. A first game has nothing to beat, and so has none. */
export function personalBests(results: readonly Result[], result: Result, leaderboard: Leaderboard | null): Best[] {
  const others = results.filter(({ id, unlisted }) => id !== result.id && !unlisted);
  function beats(rivals: readonly Result[], figure: (game: Result) => number): boolean {
    return rivals.length > 0 && rivals.every((rival) => figure(result) > figure(rival));
  }
  const counted = leaderboard && countsFor(leaderboard, result) ? leaderboard : null;
  const rivals = counted
    ? others.filter((other) => countsFor(counted, other))
    : winsOfLevel(result.won ? others : [], result.challenge?.number ?? null);
  const bests: Best[] = [];
  if (counted?.rankings.includes("time") && beats(rivals, ({ rankedMs }) => -rankedMs)) bests.push("time");
  if (beats(rivals, ({ score }) => score)) bests.push("score");
  if (result.bestCombo > 1 && beats(others, ({ bestCombo }) => bestCombo)) bests.push("combo");
  return bests;
}
