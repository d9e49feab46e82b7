// The levels' times and scores against the simulated players. `npm run rates` gives the full figures.
import { expect, it } from "vitest";
import { levelSetup, playLevel, STEADY, simulate } from "../../scripts/campaign/simulate.ts";
import { mean } from "../../scripts/campaign/statistics.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";

const seeds = (length) => Array.from({ length }, (_, index) => `target-${index}`);

function passRate(chapter, pace, games, options) {
  const levels = CAMPAIGN.filter((level) => level.chapter === chapter && !level.hidden);
  return mean(
    levels.flatMap((level) => seeds(games).map((seed) => Number(playLevel(level, seed, { pace }, options) > 0))),
  );
}

it.each(CAMPAIGN)("a regular can pass level $number with no combo above 3", (level) => {
  const passes = (seed) => {
    const { status, tally, combo } = simulate(levelSetup(level.number, seed, { noFestival: true }), STEADY).hud;
    expect(combo.best).toBeLessThanOrEqual(3);
    return status.outcome === "won" && tally.score >= level.stars[0];
  };
  expect(seeds(12).some(passes)).toBe(true);
});

it.each(CAMPAIGN)("an expert can reach the third star of level $number", (level) => {
  expect(seeds(12).some((seed) => playLevel(level, seed, { pace: "expert" }) === 3)).toBe(true);
});

it("a novice passes the first chapter nine times in ten", () => {
  expect(passRate("blossom", "novice", 10)).toBeGreaterThanOrEqual(0.9);
});

it("a regular passes the last chapter about half the time without Festivals", () => {
  const rate = passRate("festival", "regular", 8, { noFestival: true });
  expect(rate).toBeGreaterThan(0.33);
  expect(rate).toBeLessThan(0.7);
});
