// How long the simulated player takes, and which pairs it notices.
import { expect, it } from "vitest";
import { simulate } from "../../scripts/campaign/simulate.ts";
import { quantile } from "../../scripts/campaign/statistics.ts";
import { createBot, stepBot } from "../../src/bot/index.ts";
import { custom, start } from "../support/games.ts";

/** The first pair that each of many regulars goes for on one board. */
function firstPairs(board) {
  const match = custom(board);
  return Array.from({ length: 600 }, (_, index) => {
    const [first, second] = stepBot(createBot("regular", `s${index}`), match.view(), match.hud(), 0).bot.plan;
    const { row, col } = first.command.cell;
    return { face: board.split("/")[row][col], ms: second.atMs };
  });
}

const medianMs = (pairs) =>
  quantile(
    pairs.map(({ ms }) => ms),
    0.5,
  );

it.each([
  ["beginner", 7000],
  ["novice", 5000],
  ["regular", 3000],
  ["expert", 1500],
])("the %s takes a median of %i ms for a pair on Classic normal, with a spread", (pace, expected) => {
  const times = Array.from({ length: 40 }, (_, index) => {
    const { setup } = start({ mode: "classic", level: "normal", seed: `pace-${index}`, practice: false });
    return simulate(setup, { pace }).pairTimesMs;
  }).flat();
  expect(Math.abs(quantile(times, 0.5) / expected - 1)).toBeLessThan(0.05);
  expect(quantile(times, 0.9) / quantile(times, 0.1)).toBeGreaterThan(2.5);
});

it("takes longer where the same tiles leave fewer moves", () => {
  const [four, two, one] = ["aabbccdd", "aabbcdcd", "aabcdbcd"].map((row) =>
    medianMs(firstPairs(`##########/#${row}#/##########`)),
  );
  expect(two).toBeGreaterThan(four * 1.1);
  expect(one).toBeGreaterThan(two * 1.1);
});

it.each([
  ["near before far", "aa......../########../b........b"],
  ["straight before bent", "a.a/###/b#b"],
])("finds %s", (_, board) => {
  const pairs = firstPairs(board);
  const [easy, hard] = ["a", "b"].map((face) => pairs.filter((pair) => pair.face === face));
  expect(hard.length).toBeGreaterThan(0);
  expect(easy.length).toBeGreaterThan(hard.length * 2);
  expect(medianMs(easy)).toBeLessThan(medianMs(hard));
});
