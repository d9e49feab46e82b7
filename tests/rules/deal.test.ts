import fc from "fast-check";
import { expect, test } from "vitest";
import {
  arrange,
  createRandom,
  deal,
  facesOn,
  finish,
  judging,
  neighbours,
  placeOf,
  placesByFace,
  planMove,
  rectangle,
  SHIFT_NAMES,
  settle,
  standingOf,
  tilePlaces,
} from "../../src/rules/index.ts";
import {
  boardOf,
  iceOf,
  joined,
  joinedPairs,
  legalPairs,
  plans,
  problemOf,
  scrambled,
  seeds,
  textOf,
} from "../support/boards.ts";
import { check } from "../support/property.ts";

/** Plays a deal's solution to an empty board, and counts its free links. */
function freeLinksIn({ board: dealt, solution }, shift) {
  let [board, free] = [dealt, 0];
  for (const cells of solution) {
    const [from, to] = cells.map((cell) => placeOf(board, cell));
    expect(from !== to && tilePlaces(board).includes(from) && board.cells[from] === board.cells[to]).toBe(true);
    if (board.frozen[from] || board.frozen[to] || !joined(board, from, to)) {
      expect(joinedPairs(board)).toEqual([]);
      free++;
    }
    board = planMove(board, [from, to], shift).board;
  }
  expect(tilePlaces(board)).toEqual([]);
  return free;
}

/** Whether any choice of faces would let the shape be cleared. */
function hasClearableDeal(board, shift, failed = new Set()) {
  if (tilePlaces(board).length === 0) return true;
  const key = textOf(board) + iceOf(board);
  if (failed.has(key)) return false;
  failed.add(key);
  return joinedPairs(board).some((pair) => hasClearableDeal(planMove(board, pair, shift).board, shift, failed));
}

const outline = (board) => textOf(board).replace(/\w/g, "?");
const counts = (board) => placesByFace(board).map((places) => places.length);

test.each(SHIFT_NAMES)("deals under %s clear with no free link, among walls and ice too", (shift) => {
  const shape = "????????/?#????#?/????????/???##???/????????/????????";
  const ice = "......../...**.../.*....*./......../..*..*../*.......";
  for (const options of [
    { shape, ice, kinds: 14 },
    { shape: rectangle(9, 16), kinds: 35 },
  ]) {
    for (const seed of ["a", "b"]) expect(freeLinksIn(deal({ ...options, shift, seed }), shift)).toBe(0);
  }
});

test("the largest board is dealt and clears", () => {
  expect(freeLinksIn(deal({ shape: rectangle(40, 40), kinds: 40, shift: "inward", seed: "a" }), "inward")).toBe(0);
});

test("any deal is settled, keeps its shape, has each kind an even number of times, and clears", () => {
  check(
    fc.property(plans(7), seeds, (plan, seed) => {
      const dealt = deal({ ...plan, seed });
      const shape = settle(boardOf(plan.shape, plan.ice), plan.shift);
      expect([outline(dealt.board), iceOf(dealt.board)]).toEqual([textOf(shape), iceOf(shape)]);
      expect(facesOn(dealt.board)).toHaveLength(plan.kinds);
      expect(counts(dealt.board).filter((count) => count % 2 === 1)).toEqual([]);
      freeLinksIn(dealt, plan.shift);
    }),
    150,
  );
});

test("a solution has a free link only where no deal could do without", () => {
  const seen = new Set();
  check(
    fc.property(plans(4, "????*.##"), seeds, (plan, seed) => {
      const shape = settle(boardOf(plan.shape, plan.ice), plan.shift);
      const possible = hasClearableDeal(shape, plan.shift);
      expect(freeLinksIn(deal({ ...plan, seed }), plan.shift) === 0).toBe(possible);
      seen.add(possible);
    }),
    200,
  );
  expect(seen).toEqual(new Set([true, false]));
});

test("a reshuffle keeps cells, faces and ice, and has a move if any arrangement has", () => {
  let deadBoards = 0;
  check(
    fc.property(plans(6), seeds, (plan, seed) => {
      // A dealt board already has a move, so it would pass even if the reshuffle did nothing.
      const board = scrambled(plan, seed);
      if (standingOf(board) === "dead") deadBoards++;
      const after = finish(arrange(board, plan.shift, createRandom(`${seed}!`))).board;
      expect([outline(after), iceOf(after), counts(after)]).toEqual([outline(board), iceOf(board), counts(board)]);
      expect(legalPairs(after).length > 0).toBe(joinedPairs(board).length > 0);
    }),
    200,
  );
  expect(deadBoards).toBeGreaterThan(0);
});

test.each([15, 25, 35])("with %i faces, equal neighbours are at most 1.15 times a uniform shuffle's", (kinds) => {
  let [found, expected] = [0, 0];
  for (let seed = 0; seed < 200; seed++) {
    const { board } = deal({ shape: rectangle(9, 16), kinds, shift: "none", seed: String(seed) });
    const chance = counts(board).reduce((sum, count) => sum + count * (count - 1), 0) / (144 * 143);
    for (const place of tilePlaces(board)) {
      const beside = neighbours(board, place);
      found += beside.filter((other) => board.cells[other] === board.cells[place]).length;
      expected += beside.length * chance;
    }
  }
  expect(found / expected).toBeLessThanOrEqual(1.15);
  expect(found / expected).toBeGreaterThan(0.85);
});

test("given faces stay where they are, with no proof", () => {
  const { board, solution } = deal({ shape: "Z??a/a??Z", kinds: 2, shift: "none", seed: "a" });
  expect(textOf(board)).toMatch(/^Z[bc]{2}a\/a[bc]{2}Z$/);
  expect([facesOn(board).length, solution]).toEqual([4, []]);
});

test.each([
  [{ kinds: 3 }, { code: "moreFacesThanPairs", kinds: 3, pairs: 2 }],
  [{ kinds: 0 }, { code: "outOfRange", field: "kinds" }],
  [{ kinds: 1.5 }, { code: "outOfRange", field: "kinds" }],
  [{ shift: "constructor" }, { code: "unknownValue", field: "shift", value: "constructor" }],
])("refuses %j", (options, problem) => {
  expect(problemOf(() => deal({ shape: "????", kinds: 1, shift: "none", seed: "", ...options }))).toMatchObject(
    problem,
  );
});

test.each([
  ["????", "clearable"],
  ["abab", "clearable"],
  ["ab/ba", "stuck"],
  ["?#/#?", "stuck"],
])("%s is judged %s", (shape, verdict) => {
  expect(finish(judging({ shape, kinds: 1, shift: "none", seed: "" }))).toBe(verdict);
});
