// A quick check of the levels' times and scores against the simulated players. `npm run rates` gives the full figures.
import { expect, it } from "vitest";
import { NOVICE_PASSES } from "../../scripts/campaign/aims.ts";
import { BEGINNER, levelSetup, playLevel, STEADY, simulate } from "../../scripts/campaign/simulate.ts";
import { mean } from "../../scripts/campaign/statistics.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { pairsIn } from "../../src/content/campaign/level.ts";

const seeds = (length) => Array.from({ length }, (_, index) => `target-${index}`);

it.each(CAMPAIGN.filter(({ chain }) => !chain))(
  "a regular can pass level $number with no combo above 3 and no Festival",
  (level) => {
    const passes = (seed) => {
      const { status, tally, combo } = simulate(levelSetup(level.number, seed, { noFestival: true }), STEADY).hud;
      expect(combo.best).toBeLessThanOrEqual(3);
      return status.outcome === "won" && tally.score >= level.stars[0];
    };
    expect(seeds(12).some(passes)).toBe(true);
  },
);

it.each(CAMPAIGN)("an expert can reach the third star of level $number", (level) => {
  expect(seeds(12).some((seed) => playLevel(level, seed, { pace: "expert" }) === 3)).toBe(true);
});

it.each(CAMPAIGN.slice(0, 6))("a beginner who never chains passes level $number", (level) => {
  const { status, combo } = simulate(levelSetup(level.number, "beginner"), BEGINNER).hud;
  expect([status.outcome, combo.best]).toEqual(["won", 1]);
  expect(level.time).toBeGreaterThan(7 * pairsIn(level));
});

it.each([
  ["blossom", 0.09],
  ["festival", 0.17],
])("a novice passes the chapter %s about as often as it is tuned to", (chapter, tolerance) => {
  const levels = CAMPAIGN.filter((level) => level.chapter === chapter);
  const stars = levels.flatMap((level) => seeds(4).map((seed) => playLevel(level, seed, { pace: "novice" })));
  expect(Math.abs(mean(stars.map((count) => Number(count > 0))) - NOVICE_PASSES[chapter])).toBeLessThan(tolerance);
});
