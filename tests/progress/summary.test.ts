import fc from "fast-check";
import { expect, test } from "vitest";
import { LEADERBOARDS, leaderboardOf } from "../../src/modes/index.ts";
import { campaignProgress, duelProgress } from "../../src/progress/campaign.ts";
import { DAILY_RESULTS_KEPT, dailyResult } from "../../src/progress/daily.ts";
import { beatenRanks } from "../../src/progress/ladder.ts";
import { topResults } from "../../src/progress/leaderboards.ts";
import { earlierFirst } from "../../src/progress/order.ts";
import { awaitingNames, standingAmong } from "../../src/progress/standing.ts";
import { bestCombos, EMPTY_SUMMARY, SHORT_LIST, summaryWith } from "../../src/progress/summary.ts";
import { createRandom, shuffled } from "../../src/rules/index.ts";
import { history } from "../support/history.ts";
import { check } from "../support/property.ts";
import { result } from "../support/records.ts";

const summaryOf = (added) => summaryWith(EMPTY_SUMMARY, { added, named: [] }, LEADERBOARDS);

/** Everything that the pages work out from a list of results. `all` says which games and dates to ask about. */
function answersFrom(results, all) {
  const dates = [...new Set(all.flatMap(({ won, date }) => (won && date ? [date] : [])))].sort();
  const without = ({ id }) => results.filter((other) => other.id !== id);
  return {
    recent: results.toSorted(earlierFirst).slice(-SHORT_LIST),
    combos: bestCombos(results),
    tops: LEADERBOARDS.map((board) => board.rankings.map((by) => topResults(results, board, by))),
    awaiting: LEADERBOARDS.map((board) => awaitingNames(results, board)),
    standings: all.map((game) => standingAmong(results, game, leaderboardOf(game))),
    campaigns: [{}, ...all.filter(({ challenge }) => challenge)].map((game) =>
      campaignProgress(without(game))
        .map(({ open, stars }) => `${open} ${stars}`)
        .join(),
    ),
    bests: campaignProgress(results).map(({ best }) => best),
    duels: duelProgress(results).map(({ open, won }) => [open, won]),
    ranks: beatenRanks(results),
    days: dates.slice(-DAILY_RESULTS_KEPT).map((date) => dailyResult(results, date)),
  };
}

/** Adds the results a few at a time in a random order, and gives some of them their names only later. */
function builtInSteps(all, random) {
  const steps = shuffled([...all, ...all.filter(({ name }) => name !== null && random(2) === 0)], random);
  let summary = EMPTY_SUMMARY;
  const seen = new Set();
  while (steps.length > 0) {
    const changes = { added: [], named: [] };
    for (let count = 1 + random(8); count > 0 && steps.length > 0; count--) {
      const game = steps.pop();
      if (seen.has(game)) changes.named.push(game);
      else changes.added.push(steps.includes(game) ? { ...game, name: null } : game);
      seen.add(game);
    }
    summary = summaryWith(summary, changes, LEADERBOARDS);
  }
  return summary;
}

test("in any order of adding and naming, the summary is the same, and answers as the full list does", () => {
  const sizes = fc.constantFrom(3, 60, 500);
  check(
    fc.property(fc.string(), sizes, fc.integer({ min: 1, max: 9 }), (seed, count, namedInTen) => {
      // Few different values make many ties.
      const all = history(count, seed, namedInTen).map((game) => ({
        ...game,
        at: game.at % 7,
        score: game.score % 40,
        festivalPairs: game.bestCombo,
      }));
      const summary = builtInSteps(all, createRandom(seed));
      expect(summary).toEqual(summaryOf(all));
      expect(answersFrom(summary.highlights, all)).toEqual(answersFrom(all, all));
      const sum = (figure) => all.reduce((total, game) => total + Number(figure(game)), 0);
      expect(summary.totals).toEqual({
        games: count,
        wins: sum(({ won }) => won),
        pairs: sum(({ pairs }) => pairs),
        lanterns: sum(({ pairs, festivalPairs }) => pairs + festivalPairs),
        playedMs: sum(({ playedMs }) => playedMs),
        campaignMs: sum(({ challenge, playedMs }) => challenge && playedMs),
        relaxed: sum(({ relaxed }) => relaxed),
      });
      expect(new Set(summary.wonDates)).toEqual(new Set(all.flatMap(({ won, date }) => (won && date ? [date] : []))));
    }),
    15,
  );
});

test("the summary of 20,000 results holds fewer than 400", () => {
  expect(summaryOf(history(20_000)).highlights.length).toBeLessThan(400);
});

test("a win that would be tenth awaits its name behind nine entered and nine unnamed ones, however old it is", () => {
  const wins = Array.from({ length: 60 }, (_, at) =>
    result(`r${at}`, { at, rankedMs: 1000 * at, score: 1000 - at, name: at < 9 || at === 30 ? "Li" : null }),
  );
  const awaiting = awaitingNames(summaryOf(wins).highlights, LEADERBOARDS[0]);
  expect(awaiting.map(({ at }) => at)).toEqual([9, 10, 11, 12, 13, 14, 15, 16, 17, 18]);
});
