// The Festival is tuned so that the simulated novice gets to see it, and to chain.
import { expect, test } from "vitest";
import { simulate } from "../../scripts/campaign/simulate.ts";
import { mean } from "../../scripts/campaign/statistics.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { finish } from "../../src/rules/index.ts";

/** Set PROPERTY_RUNS to play more games. */
const GAMES = 10 * Number(process.env.PROPERTY_RUNS ?? 1);

function shareOfGames(requestFor, holds) {
  const games = Array.from({ length: GAMES }, (_, index) => finish(preparing(requestFor(`reach-${index}`))));
  return mean(games.map((setup) => Number(holds(simulate(setup, { pace: "novice" }).hud))));
}

test.each(["easy", "normal", "hard"])(
  "the novice sees a Festival in at least 95 of 100 games of Classic %s",
  (level) => {
    const request = (seed) => ({ mode: "classic", level, seed, practice: false });
    expect(shareOfGames(request, ({ festival }) => festival.ageMs > 0)).toBeGreaterThanOrEqual(0.95);
  },
);

test.each([2, 3, 4, 5, 6])("the novice reaches five hits in at least 80 of 100 games of level %i", (number) => {
  const request = (seed) => levelRequest(number, seed);
  expect(shareOfGames(request, ({ combo }) => combo.best >= 5)).toBeGreaterThanOrEqual(0.8);
});
