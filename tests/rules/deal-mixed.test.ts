// Boards in which painted faces mix with `?`.
import fc from "fast-check";
import { expect, test } from "vitest";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import {
  createRandom,
  deal,
  FACE_SYMBOLS,
  fillFaces,
  finish,
  judging,
  parseBoard,
  placeOf,
  planMove,
  SHIFT_NAMES,
  settle,
  solve,
  tilePlaces,
  UNDEALT,
} from "../../src/rules/index.ts";
import { hasDeadlock } from "../../src/rules/link/deadlock.ts";
import { joined, seeds, textOf } from "../support/boards.ts";
import { check } from "../support/property.ts";

const verdictOn = (board, shift = "none") => finish(solve(board, shift)).kind;
const releasedDeal = ({ shape, kinds, shift, seed }) =>
  fillFaces(settle(parseBoard(shape), shift), kinds, createRandom(seed));
const twenty = (options) => Array.from({ length: 20 }, (_, seed) => ({ shift: "none", ...options, seed: `${seed}` }));

function expectCleared({ board: dealt, proof }, shift) {
  let board = dealt;
  for (const cells of proof) {
    const [from, to] = cells.map((cell) => placeOf(board, cell));
    expect(board.cells[from] === board.cells[to] && joined(board, from, to)).toBe(true);
    board = planMove(board, [from, to], shift).board;
  }
  expect(tilePlaces(board)).toEqual([]);
}

const smallShapes = fc
  .shuffledSubarray([..."aabbbb????????##...."], { minLength: 20 })
  .map((cells) => cells.join("").match(/.{5}/g).join("/"));

test("a released deal stays unless it is stuck, and is then clearable whenever any deal of the shape is", () => {
  const seen = new Set();
  check(
    fc.property(smallShapes, fc.constantFrom(...SHIFT_NAMES), seeds, (shape, shift, seed) => {
      const options = { shape, kinds: 4, shift, seed };
      const [blank, released, dealt] = [settle(parseBoard(shape), shift), releasedDeal(options), deal(options)];
      const redealt = verdictOn(released, shift) === "stuck" && verdictOn(blank, shift) === "clearable";
      seen.add(redealt);
      if (redealt) expectCleared(dealt, shift);
      else expect(dealt.board).toEqual(released);
      expect(blank.cells.every((value, place) => value === UNDEALT || value === dealt.board.cells[place])).toBe(true);
      expect(dealt.board.cells.toSorted()).toEqual(released.cells.toSorted());
    }),
    300,
  );
  expect(seen.size).toBe(2);
});

test("a board whose random deals are mostly stuck has one verdict for every seed", () => {
  const tries = twenty({ shape: `a????????a${"/??????????".repeat(4)}/b????????b`, kinds: 28 });
  expect(tries.filter((options) => verdictOn(releasedDeal(options)) === "stuck").length).toBeGreaterThan(10);
  for (const options of tries) expect(verdictOn(deal(options).board)).toBe("clearable");
});

test("where the painted tiles take most of a theme's faces, the dealt ones that share them are arranged too", () => {
  const painted = [...FACE_SYMBOLS.slice(0, 39)].map((symbol) => `#${symbol}${symbol}#`).join("");
  const shape = `${painted.match(/.{12}/g).join("/")}/#??????????#/############`;
  for (const options of twenty({ shape, kinds: 5 })) expectCleared(deal({ ...options, clearable: true }), "none");
});

test("a link can ask for a clearable deal, which a large sliding board needs, since nothing is proved of it", () => {
  const shape = `a??????????????a${"/??#??#????#??#??/????????????????".repeat(4)}`;
  const query = new URLSearchParams({ board: shape, shift: "down", deal: "clearable", seed: "x" });
  const request = gameInLink(query, { seed: "", date: "" });
  expect(queryFor(request)).toContain("&deal=clearable");
  expectCleared(deal({ ...request.plan, seed: "x" }), "down");
  expect(finish(judging({ ...request.plan, seed: "x" }))).toBe("clearable");
});

test("a deadlock is claimed only of boards that the solver finds stuck", () => {
  let claimed = 0;
  check(
    fc.property(smallShapes, seeds, (shape, seed) => {
      const board = releasedDeal({ shape, kinds: 4, shift: "none", seed });
      if (!hasDeadlock(board)) return;
      claimed++;
      expect(verdictOn(board), textOf(board)).toBe("stuck");
    }),
    500,
  );
  expect(claimed).toBeGreaterThan(10);
});

test("a deadlock in a corner of a large board is proved, where the solver alone gives up", () => {
  const shape = `####${"c".repeat(10)}/#ab#${"d".repeat(10)}/#ba#${"c".repeat(10)}/####${"d".repeat(10)}`;
  expect(verdictOn(parseBoard(shape))).toBe("unknown");
  expect(finish(judging({ shape, kinds: 1, shift: "none", seed: "" }))).toBe("stuck");
});
