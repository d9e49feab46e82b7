// Every riddle's difficulty, worked out exactly.
import { expect, test } from "vitest";
import { oddsOf } from "../../scripts/riddles/chance.ts";
import { DESIGNS } from "../../scripts/riddles/designs.ts";
import { RIDDLES } from "../../src/content/riddles.ts";
import { finish, legalMoves, parseBoard, settle, solve, tilePlaces, withIce } from "../../src/rules/index.ts";

const riddles = RIDDLES.map(({ board, ice = "", shift = "none" }) => {
  const start = withIce(parseBoard(board), ice);
  return { start, ice, shift, odds: oddsOf(start, shift) };
});

test("the chance is exact on boards that can be worked out by hand", () => {
  const chanceOf = (text) => oddsOf(parseBoard(text), "none").chance;
  expect([chanceOf("aabb"), chanceOf("ab/ba")]).toEqual([1, 0]);
  // The staircase has three legal moves. The middle one leaves its two ends four turns apart.
  expect(chanceOf("#####/#a.##/##aa#/###.#/##a.#/#####")).toBeCloseTo(2 / 3);
});

test("there are 60, each harder for random play than the one before", () => {
  expect(riddles).toHaveLength(60);
  for (let i = 1; i < riddles.length; i++) expect(riddles[i].odds.chance).toBeLessThan(riddles[i - 1].odds.chance);
});

test("the first ten hold only walls and at most 24 plain tiles, and random play clears each at most half the time", () => {
  for (const { start, ice, shift, odds } of riddles.slice(0, 10)) {
    expect([ice, shift]).toEqual(["", "none"]);
    expect(tilePlaces(start).length).toBeLessThanOrEqual(24);
    expect(odds.chance).toBeLessThanOrEqual(1 / 2);
  }
});

test("from the thirtieth, random play clears each at most one time in twenty", () => {
  for (const { odds } of riddles.slice(29)) expect(odds.chance).toBeLessThanOrEqual(1 / 20);
});

test("each is settled, starts with a choice, and is cleared by the solver", () => {
  for (const { start, shift } of riddles) {
    expect(settle(start, shift)).toEqual(start);
    expect(legalMoves(start).length).toBeGreaterThan(1);
    expect(finish(solve(start, shift)).kind).toBe("clearable");
  }
});

test("each has the figure and the shift of its design", () => {
  const figures = RIDDLES.map(({ board, shift }) => [board.replace(/[a-z]/g, "?"), shift]);
  expect(figures).toEqual(DESIGNS.map(([map, shift]) => [map.replaceAll("*", "?"), shift]));
});
