import { expect, test } from "vitest";
import {
  createRandom,
  EMPTY,
  hasLooseTile,
  pick,
  pushRuleset,
  SHIFT_NAMES,
  settle,
  tilePlaces,
} from "../../src/rules/index.ts";
import { boardOf, iceOf, textOf } from "../support/boards.ts";
import { describeMove, pushesByBruteForce } from "../support/pushing.ts";

const dragMove = (first, second, draggedTo) => Object.assign([first, second], { draggedTo });
const described = (board, move) => describeMove(move, textOf(pushRuleset.plan(board, move, "none").board));

/** Up to 7 × 7 cells, from sparse to full, with walls and ice on some. */
function randomBoard(random) {
  const [rows, cols] = [1 + random(7), 1 + random(7)];
  const palette = pick(["ab....", "abc..", "abcd.", "abcdeabcde.", "abcabc..#", "abab...##"], random);
  const lines = Array.from({ length: rows }, () => Array.from({ length: cols }, () => pick([...palette], random)));
  const text = lines.map((line) => line.join("")).join("/");
  const icy = random(3) === 0;
  return boardOf(
    text,
    text.replace(/[^/]/g, (symbol) => (icy && /\w/.test(symbol) && random(5) === 0 ? "*" : ".")),
  );
}

test("the moves and their results are those of a brute-force version, on 10,000 random boards", () => {
  const random = createRandom("push");
  const counts = { moves: 0, pushing: 0, without: 0 };
  for (let index = 0; index < 10_000; index++) {
    const board = randomBoard(random);
    const moves = pushRuleset.legalMoves(board);
    const listed = moves.map((move) => described(board, move)).sort();
    expect(listed.join("\n"), `${textOf(board)} ${iceOf(board)}`).toBe(pushesByBruteForce(board).sort().join("\n"));
    counts.moves += moves.length;
    counts.pushing += moves.filter((move) => pushRuleset.plan(board, move, "none").origins.size > 0).length;
    counts.without += Number(moves.length === 0);
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(1000);
});

test("the finder offers the same moves as the list, in either order of the two tiles", () => {
  const random = createRandom("finder");
  for (let index = 0; index < 300; index++) {
    const board = randomBoard(random);
    const finder = pushRuleset.moveFinder(board);
    const loose = tilePlaces(board).filter((place) => hasLooseTile(board, place));
    const found = (ordered) =>
      loose
        .flatMap((first) =>
          loose
            .filter((second) => ordered(first, second) && board.cells[first] === board.cells[second])
            .flatMap((second) => finder.between(first, second)),
        )
        .map((move) => described(board, move))
        .sort();
    const listed = pushRuleset.legalMoves(board).map((move) => described(board, move));
    expect([found((one, other) => one < other), found((one, other) => one > other)]).toEqual([listed.sort(), listed]);
  }
});

test("under every shift, a plan's origins lead from the board before to the board after", () => {
  const random = createRandom("origins");
  for (let index = 0; index < 600; index++) {
    const shift = pick(SHIFT_NAMES, random);
    const board = settle(randomBoard(random), shift);
    for (const move of pushRuleset.legalMoves(board, 8)) {
      const plan = pushRuleset.plan(board, move, shift);
      const cells = board.cells.slice();
      for (const place of [...move, ...plan.origins.values()]) cells[place] = EMPTY;
      for (const [place, origin] of plan.origins) cells[place] = board.cells[origin];
      expect(textOf({ ...board, cells })).toBe(textOf(plan.board));
      expect(textOf(settle(plan.board, shift))).toBe(textOf(plan.board));
    }
  }
});

test("a run stops where the gap beyond it ends, and does not pick up the tiles there", () => {
  const partnersFrom = (text) => pushRuleset.legalMoves(boardOf(text)).filter(([first]) => first === 0);
  expect(partnersFrom("ab.c./#a###")).toEqual([dragMove(0, 6, 1)]);
  expect(partnersFrom("ab.c./##a##")).toEqual([]);
});

test("ice stops a run, and thaws beside the cells that a run leaves", () => {
  expect(pushRuleset.legalMoves(boardOf("ab./#a#", ".*./..."))).toEqual([]);
  const { board, thawed } = pushRuleset.plan(boardOf("ab../cac#/##c#", "..../*.../..*."), dragMove(0, 5, 1), "none");
  expect([textOf(board), iceOf(board), thawed]).toEqual(["..b./c.c#/##c#", "..../..../..*.", [4]]);
});
