import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cellAt,
  deal,
  EMPTY,
  findLink,
  findLinks,
  findObstruction,
  isInside,
  legalMoves,
  linkRuleset,
  parseBoard,
  placeOf,
  standingOf,
  tilePlaces,
} from "../../src/rules/index.ts";
import { boardOf, legalPairs, plans, seeds } from "../support/boards.ts";
import { check } from "../support/property.ts";
import { fixture } from "../support/records.ts";

/** The cells of a path after its first. Throws for a slanted segment. */
function trace({ from, corners, to }) {
  const cells = [];
  let here = from;
  for (const end of [...corners, to]) {
    if ((end.row === here.row) === (end.col === here.col)) throw new Error("A segment must be straight");
    while (here.row !== end.row || here.col !== end.col) {
      here = { row: here.row + Math.sign(end.row - here.row), col: here.col + Math.sign(end.col - here.col) };
      cells.push(here);
    }
  }
  return cells;
}

test("the 200 reference boards give exactly their moves, turns and lengths, by clear paths", () => {
  const boards = JSON.parse(fixture("links.json"));
  expect(boards).toHaveLength(200);
  for (const { rows, links } of boards) {
    const board = parseBoard(rows.join("\n"));
    const found = findLinks(board);
    const listed = found.map((link) => [
      link.from.row,
      link.from.col,
      link.to.row,
      link.to.col,
      link.corners.length,
      trace(link).length,
    ]);
    expect(listed.map(String).sort(), rows.join("/")).toEqual(links.map(String).sort());
    const crossed = found.flatMap((link) => trace(link).slice(0, -1));
    expect(crossed.filter((cell) => isInside(board, cell) && board.cells[placeOf(board, cell)] !== EMPTY)).toEqual([]);
  }
});

test("the moves are those that walking every path finds, among walls and ice", () => {
  check(
    fc.property(plans(7, "????*..#"), seeds, (plan, seed) => {
      const { board } = deal({ ...plan, seed });
      const expected = legalPairs(board).map(String).sort();
      expect([...legalMoves(board)].map(String).sort()).toEqual(expected);
      expect(findLinks(board)).toHaveLength(expected.length);
    }),
    100,
  );
});

test("the path search finds a path for exactly the pairs that are legal, with the turns that the ruleset counts", () => {
  const seen = new Set();
  check(
    fc.property(plans(7, "????*..#"), (plan) => {
      const board = boardOf(plan.shape, plan.ice);
      const finder = linkRuleset.moveFinder(board);
      const tiles = tilePlaces(board);
      const pairs = tiles.flatMap((first) => tiles.filter((other) => other !== first).map((other) => [first, other]));
      const counted = pairs.map((pair) => finder.between(...pair).map((move) => finder.turns(move))[0] ?? "refused");
      const searched = pairs.map(
        (pair) => findLink(board, ...pair.map((place) => cellAt(board, place)))?.corners.length ?? "refused",
      );
      expect(counted).toEqual(searched);
      for (const turns of counted) seen.add(turns);
    }),
    100,
  );
  expect(seen).toEqual(new Set([0, 1, 2, "refused"]));
});

test.each([
  ["aa", "", "open"],
  ["ab/ba", "", "dead"],
  ["a#/#a", "", "sealed"],
  ["aa", "*.", "sealed"],
  ["abab", "**..", "dead"],
  [".#", "", "cleared"],
])("%s with ice '%s' is %s", (text, ice, standing) => {
  expect(standingOf(boardOf(text, ice))).toBe(standing);
});

test("a refusal shows the route with the fewest turns", () => {
  const { reason, route } = findObstruction(boardOf("ab/ba"), { row: 0, col: 0 }, { row: 1, col: 1 });
  expect([reason, route.corners.length, trace(route).length]).toEqual(["tooManyTurns", 3, 6]);
});

test.each([
  [
    { row: 1, col: 1 },
    { row: 1, col: 4 },
  ],
  [
    { row: 1, col: 4 },
    { row: 1, col: 1 },
  ],
])("a refusal shows what shuts a tile in, whichever was pressed first", (from, to) => {
  const { reason, fence } = findObstruction(boardOf("#b###/#a#.a/#b###"), from, to);
  expect(reason).toBe("shutIn");
  expect(fence.map(({ row, col }) => `${row},${col}`).sort()).toEqual(["0,1", "1,0", "1,2", "2,1"]);
});
