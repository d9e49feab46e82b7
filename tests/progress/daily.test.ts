// The Daily's dates, medals and past days.
import { describe, expect, test } from "vitest";
import { resultOf } from "../../src/match/result.ts";
import { readAddress } from "../../src/modes/address-text.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { LEADERBOARDS } from "../../src/modes/index.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { postingOf, publicLeaderboardFor } from "../../src/modes/public-leaderboards.ts";
import { datesOf, longestStreak, monthAfter } from "../../src/progress/calendar.ts";
import { repeatsDaily } from "../../src/progress/daily.ts";
import { gradeLimitsMs } from "../../src/progress/grades.ts";
import { medalFor, medalLimitsMs } from "../../src/progress/medals.ts";
import { EMPTY_SUMMARY, summaryWith } from "../../src/progress/summary.ts";
import { playOut, start } from "../support/games.ts";
import { result } from "../support/records.ts";

const TODAY = "2026-03-15";
const linked = (date) => gameInLink(readAddress(`?mode=daily&date=${date}`).query, { seed: "s", date: TODAY });

describe("a link's date", () => {
  test.each([
    "2026-03-05",
    "2026-3-5",
    "2026/03/05",
    "2026.3.5",
    "20260305",
    "２０２６－０３－０５",
    "2026年3月5日",
    "2026-03-05。",
  ])("%s opens 5 March as a past day", (date) =>
    expect(linked(date)).toEqual({ mode: "daily", date: "2026-03-05", late: true }),
  );

  test.each([TODAY, ""])("%j opens today's board", (date) =>
    expect(linked(date)).toEqual({ mode: "daily", date: TODAY }),
  );

  test.each([
    ["2026-03-16", "futureDate"],
    ["2026-02-30", "badDate"],
    ["2026-13-01", "badDate"],
    ["03-05-2026", "badDate"],
    ["yesterday", "badDate"],
  ])("%s is refused and named", (value, code) => {
    expect(() => linked(value)).toThrow(expect.objectContaining({ problem: { code, value } }));
  });
});

test.each([
  ["on its day", { date: TODAY }, "2026-03-15T12:00Z", true],
  ["past midnight", { date: TODAY }, "2026-03-16T00:05Z", true],
  ["from a save, days later", { date: TODAY }, "2026-03-18T12:00Z", false],
  ["as a past day", { date: TODAY, late: true }, "2026-03-16T00:05Z", false],
])("whether a Daily that is won %s counts for the streak and can be posted", (_, fields, end, counts) => {
  const request = { mode: "daily", ...fields };
  const game = start(request);
  playOut(game, 1000);
  const result = resultOf(game.match, "a", Date.parse(end));
  const { wonDates } = summaryWith(EMPTY_SUMMARY, { added: [result], named: [] }, LEADERBOARDS);
  expect([result.won, result.date]).toEqual([true, TODAY]);
  expect([wonDates, postingOf(request, result)]).toEqual(counts ? [[TODAY], "possible"] : [[], null]);
});

test("only a game after the first win of its day is a repeat", () => {
  const games = [
    { date: TODAY, won: false },
    { date: TODAY },
    { date: TODAY, rankedMs: 1000 },
    { date: "2026-03-16" },
    { date: null },
  ].map((fields, at) => result(`g${at}`, { at, ...fields }));
  expect(games.map((game) => repeatsDaily(games, game))).toEqual([false, false, true, false, false]);
});

test("a past day has that day's board, and no leaderboard on a server", () => {
  const past = linked("2026-03-05");
  expect(start(past).setup.board).toBe(start({ mode: "daily", date: "2026-03-05" }).setup.board);
  expect(publicLeaderboardFor(gameInfo(past))).toBeNull();
});

test.each(datesOf("2026-03").slice(0, 7))("the medals of %s have the limits of its deal's grades", (date) => {
  const limitsMs = gradeLimitsMs(start({ mode: "daily", date }).setup);
  expect(medalLimitsMs(date)).toEqual(limitsMs);
  const medals = limitsMs.flatMap((ms) => [ms + 100, ms]).map((rankedMs) => medalFor(date, { rankedMs }));
  expect(medals).toEqual(["bronze", "silver", "silver", "gold", "gold", "jade"]);
});

test("the calendar knows leap years and the turn of the year", () => {
  expect(["2028-02", "2027-02", "2026-12"].map((month) => datesOf(month).length)).toEqual([29, 28, 31]);
  expect([monthAfter("2027-01", -1), monthAfter("2026-12", 1)]).toEqual(["2026-12", "2027-01"]);
  expect(longestStreak(["2026-12-20", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-03"])).toBe(3);
});
