// All that the game shows of the player's results, at a size that does not grow with the number of games.
// Results can be added and named in any order, and the summary comes out the same.

import type { Result } from "../model/records.ts";
import { campaignHighlights } from "./campaign.ts";
import { dailyHighlights } from "./daily.ts";
import { ladderHighlights } from "./ladder.ts";
import { lanternsOf } from "./lanterns.ts";
import type { Leaderboard } from "./leaderboards.ts";
import { leaderboardHighlights } from "./leaderboards.ts";
import { earlierFirst, greatestFirst } from "./order.ts";

/** How many best combos and how many recent games are listed. */
export const SHORT_LIST = 5;

/** Sums over all games. `campaignMs` is the time played in levels, and `relaxed` counts games with Relaxed combos. */
export type Totals = Readonly<
  Record<"games" | "wins" | "pairs" | "lanterns" | "playedMs" | "campaignMs" | "relaxed", number>
>;

export type Summary = Readonly<{
  totals: Totals;
  /** The dates whose daily board has been won, in order. */
  wonDates: readonly string[];
  /** The numbers of the riddles that have been solved, in order. */
  solvedRiddles: readonly number[];
  /**
   * The results that a list or the campaign can depend on, newest first. The functions of this folder that take
   * results give the same answer for these as for all results.
   */
  highlights: readonly Result[];
}>;

export const EMPTY_SUMMARY: Summary = {
  totals: { games: 0, wins: 0, pairs: 0, lanterns: 0, playedMs: 0, campaignMs: 0, relaxed: 0 },
  wonDates: [],
  solvedRiddles: [],
  highlights: [],
};

export function bestCombos(results: readonly Result[]): Result[] {
  const chained = results.filter((result) => result.bestCombo > 1);
  return chained.sort(greatestFirst((result) => result.bestCombo)).slice(0, SHORT_LIST);
}

/** A game that went on after time out has been counted up to there, as a loss. */
function totalsWith(totals: Totals, result: Result): Totals {
  const { timeOut } = result;
  const playedMs = result.playedMs - (timeOut?.playedMs ?? 0);
  return {
    games: totals.games + Number(!timeOut),
    wins: totals.wins + Number(result.won),
    pairs: totals.pairs + result.pairs - (timeOut?.pairs ?? 0),
    lanterns: totals.lanterns + lanternsOf(result),
    playedMs: totals.playedMs + playedMs,
    campaignMs: totals.campaignMs + (result.challenge ? playedMs : 0),
    relaxed: totals.relaxed + Number(result.relaxed && !timeOut),
  };
}

/** `added` are new to the summary. `named` have been counted before, and have since been given a name. */
export type Changes = Readonly<{ added: readonly Result[]; named: readonly Result[] }>;

export function summaryWith(summary: Summary, { added, named }: Changes, boards: readonly Leaderboard[]): Summary {
  const byId = new Map([...summary.highlights, ...added, ...named].map((result) => [result.id, result]));
  const results = [...byId.values()].sort(earlierFirst).reverse();
  const kept = new Set([
    ...results.slice(0, SHORT_LIST),
    ...bestCombos(results),
    ...boards.flatMap((leaderboard) => leaderboardHighlights(results, leaderboard)),
    ...campaignHighlights(results),
    ...dailyHighlights(results),
    ...ladderHighlights(results),
  ]);
  const dates = added.flatMap(({ won, date }) => (won && date ? [date] : []));
  const riddles = added.flatMap(({ won, riddle }) => (won && riddle ? [riddle] : []));
  return {
    totals: added.reduce(totalsWith, summary.totals),
    wonDates: dates.length > 0 ? [...new Set([...summary.wonDates, ...dates])].sort() : summary.wonDates,
    solvedRiddles: [...new Set([...summary.solvedRiddles, ...riddles])].sort((a, b) => a - b),
    highlights: results.filter((result) => kept.has(result)),
  };
}
