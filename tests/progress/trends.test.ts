import { expect, test } from "vitest";
import { LEADERBOARDS } from "../../src/modes/index.ts";
import { modeBests } from "../../src/progress/summary.ts";
import { trendWith } from "../../src/progress/trends.ts";
import { result } from "../support/records.ts";

const board = (id) => LEADERBOARDS.find((leaderboard) => leaderboard.id === id);
const on = (moment, fields) => result(moment, { at: Date.parse(`2026-03-${moment}Z`), ...fields });

test("a week runs from Monday, and has the best and the sum of the wins that are on the list", () => {
  const games = [
    on("09T00:00", { rankedMs: 100_000 }),
    on("15T23:59", { rankedMs: 80_000 }),
    on("16T00:00", { rankedMs: 70_000 }),
    ...[{ won: false }, { unlisted: true }, { level: "hard" }].map((fields) =>
      on("10T12:00", { rankedMs: 1, ...fields }),
    ),
  ];
  expect(trendWith(undefined, games, board("easy")).weeks).toEqual([
    { at: Date.parse("2026-03-09"), count: 2, sum: 180_000, best: 80_000 },
    { at: Date.parse("2026-03-16"), count: 1, sum: 70_000, best: 70_000 },
  ]);
});

test("where the score is ranked, the highest is the week's best", () => {
  const games = [300, 500, 400].map((score) => on("10T12:00", { level: "rush", score }));
  expect(trendWith(undefined, games, board("rush")).weeks).toMatchObject([{ best: 500 }]);
});

test("a mode's best is the win with the highest score that is on the lists", () => {
  const games = [
    result("low", { mode: "zen", score: 1 }),
    result("high", { mode: "zen", score: 2 }),
    result("gone", { mode: "zen", score: 3, unlisted: true }),
    result("lost", { mode: "zen", score: 4, won: false }),
    result("other", { mode: "custom", score: 1 }),
  ];
  expect([...modeBests(games).values()].map(({ id }) => id)).toEqual(["high", "other"]);
});
