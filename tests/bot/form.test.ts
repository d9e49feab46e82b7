// The paces of the ladder's ranks, and how they vary. `npm run fairness` measures the matches that follow from them.
import { expect, test } from "vitest";
import { quantile } from "../../scripts/campaign/statistics.ts";
import { paceInForm } from "../../src/bot/form.ts";
import { PACES } from "../../src/bot/index.ts";
import { RANKS, rankOf } from "../../src/model/ranks.ts";
import { versusMatch } from "../support/matches.ts";

const pacesOf = (rank, name = "") => Array.from({ length: 1000 }, (_, seed) => paceInForm(rank, `${name} ${seed}`));

test.each([
  ["easy", "novice"],
  ["normal", "regular"],
  ["hard", "expert"],
])("%s in its usual form is the %s", (difficulty, name) => {
  const paces = pacesOf(rankOf(difficulty));
  for (const [figure, expected] of Object.entries(PACES[name])) {
    const figures = paces.map((pace) => pace[figure]);
    expect(Math.abs(quantile(figures, 0.5) / expected - 1), figure).toBeLessThan(0.03);
  }
});

test.each(RANKS.slice(1))("rank %i is mostly faster than the one below, but not always", (rank) => {
  const below = pacesOf(rank - 1, "below");
  const faster = pacesOf(rank).filter(({ pairMs }, index) => pairMs < below[index].pairMs).length;
  expect(faster).toBeGreaterThan(600);
  expect(faster).toBeLessThan(900);
});

test("a rank's form carries through a whole round, and is the same for the same seed", () => {
  function pairsAfterHalfAMinute(seed) {
    const match = versusMatch(6, { seed, attacks: false });
    match.advanceTo(match.nowMs + 30_000);
    return { pairs: match.boards[1].hud().tally.pairs, pairMs: paceInForm(6, match.sources[1].bot.seed).pairMs };
  }
  const rounds = Array.from({ length: 20 }, (_, seed) => pairsAfterHalfAMinute(`${seed}`));
  expect(pairsAfterHalfAMinute("0")).toEqual(rounds[0]);
  const pairsIn = (some) => some.reduce((sum, { pairs }) => sum + pairs, 0);
  rounds.sort((first, second) => first.pairMs - second.pairMs);
  expect(pairsIn(rounds.slice(0, 5))).toBeGreaterThan(1.3 * pairsIn(rounds.slice(-5)));
});
