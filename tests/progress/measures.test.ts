// What a game is measured by: its grade, its splits and the player's bests.
import { expect, test } from "vitest";
import { simulate } from "../../scripts/campaign/simulate.ts";
import { LEADERBOARDS } from "../../src/modes/index.ts";
import { bestGame, personalBests } from "../../src/progress/bests.ts";
import { gradeFor, gradeLimitsMs } from "../../src/progress/grades.ts";
import { splitsOf, timeAtPair } from "../../src/progress/splits.ts";
import { classic, start } from "../support/games.ts";
import { result } from "../support/records.ts";

const EASY = LEADERBOARDS.find(({ id }) => id === "easy");

test("each grade begins exactly at its limit", () => {
  const { setup } = classic();
  expect(gradeLimitsMs(setup)).toEqual([275_000, 172_000, 95_000]);
  const times = [275_010, 275_000, 172_010, 172_000, 95_010, 95_000];
  expect(times.map((ms) => gradeFor(setup, ms))).toEqual([1, 2, 2, 3, 3, 4]);
});

test.each(["easy", "normal", "hard"])(
  "par on Classic %s is about the simulated regular's time without hints",
  (level) => {
    const parts = ["a", "b", "c", "d", "e"].map((seed) => {
      const { setup } = start({ mode: "classic", level, seed, practice: false });
      const untimed = {
        ...setup,
        rules: { ...setup.rules, timeLimitMs: null, stock: { ...setup.rules.stock, hint: 0 } },
      };
      return simulate(untimed, { pace: "regular" }).hud.clock.playedMs / gradeLimitsMs(setup)[1];
    });
    expect(Math.abs(parts.sort()[2] - 1)).toBeLessThan(0.15);
  },
);

test("splits give a game's time at any pair, and a result without them has an even pace", () => {
  const timeline = Array.from({ length: 72 }, (_, index) => ({
    ms: index < 36 ? (index + 1) * 2000 : 36_000 + (index + 1) * 1000,
  }));
  const game = result("a", { playedMs: 108_000, splits: splitsOf(timeline) });
  for (const [pairs, ms] of [
    [0, 0],
    [7, 14_000],
    [36, 72_000],
    [40, 76_000],
    [72, 108_000],
    [108, 162_000],
  ])
    expect(timeAtPair(game, pairs)).toBeCloseTo(ms);
  expect(timeAtPair(result("b"), 18)).toBe(22_500);
});

test("a personal best beats every other game, and a first game, a tie or practice is none", () => {
  const before = [result("a"), result("other level", { level: "hard", rankedMs: 1, score: 9999 })];
  const bestsOf = (fields, others = before) => {
    const game = result("new", fields);
    return personalBests([game, ...others], game, game.level ? EASY : null);
  };
  expect(bestsOf({ rankedMs: 89_900, score: 2010, bestCombo: 6 })).toEqual(["time", "score", "combo"]);
  expect(bestsOf({ rankedMs: 89_900 })).toEqual(["time"]);
  expect(bestsOf({})).toEqual([]);
  expect(bestsOf({}, [])).toEqual([]);
  expect(bestsOf({ level: null, rankedMs: 1000, score: 5000 })).toEqual([]);
  expect(bestsOf({ won: false, rankedMs: 1000, score: 5000 })).toEqual([]);
  const level = (number) => ({ level: null, challenge: { number, stars: 1 } });
  expect(bestsOf({ ...level(2), score: 2010 }, [result("a", level(2))])).toEqual(["score"]);
  expect(bestsOf({ ...level(3), score: 2010 }, [result("a", level(2))])).toEqual([]);
});

test("the game to race is the leaderboard's first, or a level's highest score", () => {
  const challenge = { number: 2, stars: 1 };
  const results = [
    result("slow"),
    result("fast", { rankedMs: 80_000 }),
    result("low", { level: null, challenge, score: 100 }),
    result("high", { level: null, challenge, score: 200 }),
  ];
  expect(bestGame(results, { leaderboard: EASY, level: null }).id).toBe("fast");
  expect(bestGame(results, { leaderboard: null, level: 2 }).id).toBe("high");
  expect(bestGame(results, { leaderboard: null, level: null })).toBeUndefined();
});
