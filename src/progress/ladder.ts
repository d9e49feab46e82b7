// Which ranks of the computer the player has beaten, worked out from the finished games.

import { computerRank } from "../model/players.ts";
import { RANKS, type Rank, rankAbove } from "../model/ranks.ts";
import type { Result } from "../model/records.ts";

/** A duel is played on a board of its own, so it does not count. */
function beats({ won, versus }: Result, rank: Rank): boolean {
  return won && versus?.duel === null && computerRank(versus.opponent) === rank;
}

/** The ranks against which a round has been won, from the lowest up. */
export function beatenRanks(results: readonly Result[]): Rank[] {
  return RANKS.filter((rank) => results.some((result) => beats(result, rank)));
}

/** The rank above the best that has been beaten, or the top one. */
export function rankToTry(results: readonly Result[]): Rank {
  const best = beatenRanks(results).at(-1);
  return best ? (rankAbove(best) ?? best) : RANKS[0];
}

/** The wins that `beatenRanks` depends on: for each rank, the first one in the list. */
export function ladderHighlights(results: readonly Result[]): Result[] {
  return RANKS.flatMap((rank) => results.find((result) => beats(result, rank)) ?? []);
}
