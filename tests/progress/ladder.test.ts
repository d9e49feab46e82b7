import { expect, test } from "vitest";
import { beatenRanks, rankToTry } from "../../src/progress/ladder.ts";
import { result } from "../support/records.ts";

const round = (opponent, won = true, duel = null) => result("id", { won, versus: { opponent, duel, placings: [] } });

test("a rank is beaten by a round won against it, under either of its names", () => {
  expect(beatenRanks([round(7), round("easy"), round(3), round(1)])).toEqual([1, 3, 7]);
});

test("losses, duels, friends, recordings and solo games beat no rank", () => {
  expect(beatenRanks([round(2, false), round(2, true, 1), round("human"), round("ghost"), result("solo")])).toEqual([]);
});

test("the rank to try is the one above the best that is beaten", () => {
  expect([[], [round(1), round("normal")], [round(10)]].map(rankToTry)).toEqual([1, 6, 10]);
});
