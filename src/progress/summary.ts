// All that the game shows of the player's results, at a size that does not grow with the number of games.
// Results can be added and named in any order, and the summary comes out the same.

import type { Result } from "../model/records.ts";
import { campaignHighlights } from "./campaign.ts";
import { dailyHighlights } from "./daily.ts";
import { ladderHighlights } from "./ladder.ts";
import { lanternsOf } from "./lanterns.ts";
import type { Leaderboard } from "./leaderboards.ts";
import { leaderboardHighlights, ORDERS } from "./leaderboards.ts";
import { earlierFirst, greatestFirst } from "./order.ts";

/** How many best combos and how many recent games are listed. */
export const SHORT_LIST = 5;

/** Sums over all games. `campaignMs` is the time played in levels, and `relaxed` counts games with Relaxed combos. */
export type Totals = Readonly<
  Record<"games" | "wins" | "pairs" | "lanterns" | "playedMs" | "campaignMs" | "relaxed", number>
>;

/** A game, with the figure or the thing that it counts for. */
export type Mark<Value = string | number> = Readonly<{ id: string; at: number; value: Value }>;

/** The latest weeks and the latest games of a leaderboard, oldest first. A week's `at` is its start. */
export type Trend = Readonly<{
  weeks: readonly Readonly<Record<"at" | "count" | "sum" | "best", number>>[];
  games: readonly Mark<number>[];
}>;

/** The games that decide each seal, by its name, and each leaderboard's trend, by its id. */
export type Chronicle = Readonly<{
  seals: Readonly<Record<string, readonly Mark[]>>;
  trends: Readonly<Record<string, Trend>>;
}>;

export type Summary = Readonly<{
  totals: Totals;
  /** The dates whose daily board has been won on the day itself, in order. */
  wonDates: readonly string[];
  /** The numbers of the riddles that have been solved, in order. */
  solvedRiddles: readonly number[];
  /**
   * The results that a list or the campaign can depend on, newest first. The functions of this folder that take
   * results give the same answer for these as for all results.
   */
  highlights: readonly Result[];
  /** `summaryWith` leaves this as it is, and chronicle.ts adds to it. */
  chronicle: Chronicle;
}>;

export const EMPTY_SUMMARY: Summary = {
  totals: { games: 0, wins: 0, pairs: 0, lanterns: 0, playedMs: 0, campaignMs: 0, relaxed: 0 },
  wonDates: [],
  solvedRiddles: [],
  highlights: [],
  chronicle: { seals: {}, trends: {} },
};

export function bestCombos(results: readonly Result[]): Result[] {
  const chained = results.filter((result) => result.bestCombo > 1 && !result.unlisted);
  return chained.sort(greatestFirst((result) => result.bestCombo)).slice(0, SHORT_LIST);
}

/** `results` are newest first. */
export function recentGames(results: readonly Result[]): Result[] {
  return results.filter(({ unlisted }) => !unlisted).slice(0, SHORT_LIST);
}

/** Each mode's win with the highest score, of those that are on the lists. */
export function modeBests(results: readonly Result[]): Map<string, Result> {
  const bests = new Map<string, Result>();
  for (const result of results) {
    const best = bests.get(result.mode);
    if (result.won && !result.unlisted && (!best || ORDERS.score(result, best) < 0)) bests.set(result.mode, result);
  }
  return bests;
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
    ...recentGames(results),
    ...modeBests(results).values(),
    ...bestCombos(results),
    ...boards.flatMap((leaderboard) => leaderboardHighlights(results, leaderboard)),
    ...campaignHighlights(results),
    ...dailyHighlights(results),
    ...ladderHighlights(results),
  ]);
  const dates = added.flatMap(({ won, date, late }) => (won && date && !late ? [date] : []));
  const riddles = added.flatMap(({ won, riddle }) => (won && riddle ? [riddle] : []));
  return {
    ...summary,
    totals: added.reduce(totalsWith, summary.totals),
    wonDates: dates.length > 0 ? [...new Set([...summary.wonDates, ...dates])].sort() : summary.wonDates,
    solvedRiddles: [...new Set([...summary.solvedRiddles, ...riddles])].sort((a, b) => a - b),
    highlights: results.filter((result) => kept.has(result)),
  };
}
