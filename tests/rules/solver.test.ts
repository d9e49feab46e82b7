import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, findHint, finish, planMove, rectangle, solve, tilePlaces } from "../../src/rules/index.ts";
import { boardOf, iceOf, joined, legalPairs, plans, scrambled, seeds, textOf } from "../support/boards.ts";
import { check } from "../support/property.ts";

function clearable(board, shift, failed = new Set()) {
  if (tilePlaces(board).length === 0) return true;
  const key = textOf(board) + iceOf(board);
  if (failed.has(key)) return false;
  failed.add(key);
  return legalPairs(board).some((pair) => clearable(planMove(board, pair, shift).board, shift, failed));
}

test("the verdict is that of an exhaustive search, and a hint keeps a clearable board clearable", () => {
  const seen = new Set();
  check(
    fc.property(plans(5, "??????????*#"), seeds, (plan, seed) => {
      const board = scrambled(plan, seed);
      const possible = clearable(board, plan.shift);
      expect(finish(solve(board, plan.shift)).kind).toBe(possible ? "clearable" : "stuck");
      seen.add(possible);
      const hint = finish(findHint(board, plan.shift));
      if (legalPairs(board).length > 0) expect(legalPairs(board)).toContainEqual(hint);
      if (possible) expect(clearable(planMove(board, hint, plan.shift).board, plan.shift)).toBe(true);
    }),
    150,
  );
  expect(seen).toEqual(new Set([true, false]));
});

test("a hint avoids the first legal move where that one leads to a dead board", () => {
  const board = boardOf("aaab/##ba");
  expect(clearable(planMove(board, legalPairs(board)[0], "none").board, "none")).toBe(false);
  expect(clearable(planMove(board, finish(findHint(board, "none")), "none").board, "none")).toBe(true);
});

test.each([
  ["none", 35],
  ["down", 25],
])("hints alone clear a full board under %s with %i faces", (shift, kinds) => {
  let { board } = deal({ shape: rectangle(9, 16), kinds, shift, seed: "hints" });
  while (tilePlaces(board).length > 0) {
    const [from, to] = finish(findHint(board, shift));
    expect(board.cells[from] === board.cells[to] && joined(board, from, to)).toBe(true);
    board = planMove(board, [from, to], shift).board;
  }
});

test("on a sealed board the hint is an equal pair", () => {
  expect(finish(findHint(boardOf("abab", "****"), "none"))).toEqual([0, 2]);
});

test("where tiles slide, the last two of a face may have to wait", () => {
  const board = boardOf("eeb/dfa/dbf/acc");
  expect([clearable(board, "down"), finish(solve(board, "down")).kind]).toEqual([true, "clearable"]);
});

test("on the largest board a hint gives up its search early, and is still a legal move", () => {
  const { board } = deal({ shape: rectangle(40, 40), kinds: 40, shift: "inward", seed: "0" });
  const job = findHint(board, "inward");
  let [step, positions] = [job.next(), 0];
  for (; !step.done; step = job.next()) positions++;
  expect(positions).toBe(1250);
  expect(board.cells[step.value[0]] === board.cells[step.value[1]] && joined(board, ...step.value)).toBe(true);
});
