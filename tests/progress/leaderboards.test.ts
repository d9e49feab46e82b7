import { expect, test } from "vitest";
import { nameFits } from "../../src/model/names.ts";
import { LEADERBOARDS, leaderboardOf } from "../../src/modes/index.ts";
import { dailyResult, dailyStreak } from "../../src/progress/daily.ts";
import { topResults } from "../../src/progress/leaderboards.ts";
import { standingAmong } from "../../src/progress/standing.ts";
import { bestCombos, EMPTY_SUMMARY, summaryWith } from "../../src/progress/summary.ts";
import { result } from "../support/records.ts";

const [EASY] = LEADERBOARDS;
const standingOf = (results, win) => standingAmong(results, win, leaderboardOf(win));
const summaryOf = (added) => summaryWith(EMPTY_SUMMARY, { added, named: [] }, LEADERBOARDS);
const ids = (results) => results.map(({ id }) => id);
const RESULTS = [
  result("slow", { name: "A", rankedMs: 99_000, score: 5000, bestCombo: 9 }),
  result("later", { name: "B", at: 2000 }),
  result("earlier", { name: "C" }),
  result("declined", { rankedMs: 80_000, bestCombo: 7 }),
  result("lost", { name: "D", won: false, rankedMs: 1, pairs: 10, bestCombo: 1 }),
  result("hard", { name: "E", level: "hard", rankedMs: 1 }),
  result("practice", { name: "F", level: null, rankedMs: 1 }),
];

test("a leaderboard has that level's entered wins, and a tie goes to the earlier game", () => {
  expect(ids(topResults(RESULTS, EASY, "time"))).toEqual(["earlier", "later", "slow"]);
  expect(ids(topResults(RESULTS, EASY, "score"))).toEqual(["slow", "earlier", "later"]);
});

test("a win gets both places, and its gap to the player's best", () => {
  const win = result("new", { at: 3000, rankedMs: 85_000, score: 3000 });
  expect(standingOf([...RESULTS, win], win)).toEqual({
    places: [
      { ranking: "time", place: 1 },
      { ranking: "score", place: 2 },
    ],
    qualifies: true,
    gapMs: 5000,
  });
  expect(standingOf([win], win).gapMs).toBeNull();
  expect([standingOf(RESULTS, RESULTS[4]), standingOf(RESULTS, RESULTS[6])]).toEqual([null, null]);
});

test("tenth place on either list qualifies, and eleventh on both does not", () => {
  const rivals = Array.from({ length: 12 }, (_, index) => result(`r${index}`, { name: "A", rankedMs: 100 * index }));
  const qualifies = (fields) => standingOf(rivals, result("new", { at: 2000, ...fields })).qualifies;
  expect(topResults(rivals, EASY, "time")).toHaveLength(10);
  expect([{ rankedMs: 850 }, { rankedMs: 900 }, { score: 2001 }].map(qualifies)).toEqual([true, false, true]);
});

test("totals and best combos count every game", () => {
  expect(summaryOf(RESULTS).totals).toMatchObject({ games: 7, wins: 6, pairs: 442, playedMs: 630_000 });
  expect(ids(bestCombos(RESULTS).slice(0, 2))).toEqual(["slow", "declined"]);
});

const DAYS = [
  ...["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map((date) => result(date, { date })),
  result("lost", { date: "2026-12-29", won: false }),
  result("first", { date: "2026-12-31", at: 1 }),
];

test.each([
  ["2027-01-01", 3],
  ["2027-01-02", 3],
  ["2027-01-03", 0],
  ["2026-12-29", 1],
])("on %s the streak is %i", (today, streak) => {
  expect(dailyStreak(summaryOf(DAYS).wonDates, today)).toBe(streak);
});

test("the first win is the day's result", () => {
  expect([dailyResult(DAYS, "2026-12-31").id, dailyResult(DAYS, "2026-12-29")]).toEqual(["first", undefined]);
});

test.each(["a", "连", "𠮷", "e\u0301", "👨‍👩‍👧"])("a name may have 24 of %s", (character) => {
  expect([24, 25].map((count) => nameFits(character.repeat(count)))).toEqual([true, false]);
});

test("one character can't grow without limit", () => {
  expect(nameFits(`e${"\u0301".repeat(400)}`)).toBe(false);
});
