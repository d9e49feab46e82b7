import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, placeOf, planMove, SHIFT_NAMES, settle, tilePlaces } from "../../src/rules/index.ts";
import { boardOf, iceOf, plans, seeds, textOf } from "../support/boards.ts";
import { check } from "../support/property.ts";

// Five by five, so the first half is two rows or columns and the second three.
const SCATTERED = "a...b/.c.../...d./e..../..f.g";
const SETTLED = {
  none: SCATTERED,
  down: "...../...../...../a...b/ecfdg",
  up: "acfdb/e...g/...../...../.....",
  left: "ab.../c..../d..../e..../fg...",
  right: "...ab/....c/....d/....e/...fg",
  "split-rows": "ac..b/...../...../...../e.fdg",
  "split-cols": "a...b/c..../....d/e..../...fg",
  "merge-rows": "...../ac..b/e.fdg/...../.....",
  "merge-cols": ".ab../.c.../..d../.e.../..fg.",
  "shear-rows": "ab.../c..../....d/....e/...fg",
  "shear-cols": "..fdb/....g/...../a..../ec...",
  outward: "ac..b/...../...../...../e.fdg",
  inward: "...../acb../.efdg/...../.....",
};

// Each quadrant has a tile in its middle, with a wall or ice (F) on some of its sides.
const FENCED = "....../.a#.b./....F./.#..../.c..d#/......";
const FENCED_ICE = "....../....../....*./....../....../......";
const FENCED_SETTLED = {
  none: FENCED,
  down: "....../..#.b./.a..F./.#..../.....#/.c..d.",
  up: ".a..b./..#.F./....d./.#..../.c...#/......",
  left: "....../a.#b../F...../.#..../cd...#/......",
  right: "....../.a#..b/.....F/.#..../...cd#/......",
  "split-rows": ".a..b./..#.F./....../.#..../.....#/.c..d.",
  "split-cols": "....../a.#..b/.....F/.#..../c...d#/......",
  "merge-rows": "....../..#.b./.a..F./.#..d./.c...#/......",
  "merge-cols": "....../.a#b../...F../.#..../..cd.#/......",
  "shear-rows": "....../a.#b../F...../.#..../...cd#/......",
  "shear-cols": "....b./..#.F./.a..d./.#..../.....#/.c....",
  outward: "a....b/..#..F/....../.#..../.....#/c....d",
  // d stops below the ice, and thaws it as it leaves for the centre.
  inward: "....../..#b../..aF../.#cd../.....#/......",
};

test("there are 13 shifts", () => {
  expect(SHIFT_NAMES).toEqual(Object.keys(SETTLED));
});

test.each(Object.entries(SETTLED))("%s on an open board", (shift, expected) => {
  expect(textOf(settle(boardOf(SCATTERED), shift))).toBe(expected);
});

test.each(Object.entries(FENCED_SETTLED))("%s among walls and ice", (shift, expected) => {
  expect(textOf(settle(boardOf(FENCED, FENCED_ICE), shift))).toBe(expected);
});

test("outward and inward move vertically first", () => {
  expect(textOf(settle(boardOf(".a../b.../..../...."), "outward"))).toBe("ba../..../..../....");
  expect(textOf(settle(boardOf(".a../b.../..../...."), "inward"))).toBe("..../ba../..../....");
});

test("a removal thaws the four cells beside it, and no others", () => {
  const plan = planMove(boardOf("bcd./eaf./ghia", "***./*.*./**.."), [5, 11], "none");
  expect(iceOf(plan.board)).toBe("*.*./..../*...");
  expect(plan.thawed.toSorted()).toEqual([1, 4, 6, 9]);
});

test("a slide thaws too, even where another tile takes the place, and the thawed tile slides", () => {
  const plan = planMove(boardOf(".c./Fb./.d./.aa", ".../*../.../..."), [10, 11], "down");
  expect([textOf(plan.board), iceOf(plan.board)]).toEqual([".../.c./.b./Fd.", ""]);
});

test("a move leaves a settled board, and accounts for every tile", () => {
  check(
    fc.property(plans(7), seeds, (plan, seed) => {
      const { board, solution } = deal({ ...plan, seed });
      const pair = solution[0].map((cell) => placeOf(board, cell));
      const before = textOf(board);
      const { board: after, origins } = planMove(board, pair, plan.shift);
      expect(textOf(board)).toBe(before);
      expect(settle(after, plan.shift)).toEqual(after);
      const homes = tilePlaces(after).map((place) => origins.get(place) ?? place);
      expect(homes.map((home) => board.cells[home])).toEqual(tilePlaces(after).map((place) => after.cells[place]));
      expect([...homes, ...pair].sort((first, second) => first - second)).toEqual(tilePlaces(board));
    }),
    100,
  );
});
