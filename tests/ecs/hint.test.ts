// A hint that is asked for while a tile is selected.

import fc from "fast-check";
import { expect, test } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { cellAt, finish, legalMoves, placeOf, planMove, solve, tilePlaces } from "../../src/rules/index.ts";
import { answer, boardIn, custom, link, reload, requests, start, zen } from "../support/games.ts";
import { check } from "../support/property.ts";

const hintAbout = (game, cell) => [...game.send({ type: "use", item: "hint", about: cell }), ...answer(game)].at(-1);

test("it shows that tile's move whenever the tile has a safe one, and otherwise still a safe move", () => {
  const seen = new Set();
  check(
    fc.property(requests(["zen"]), fc.nat(), (request, nth) => {
      const game = start(request);
      answer(game);
      const [board, { shift }] = [boardIn(game), request.plan];
      const isSafe = (move) => finish(solve(planMove(board, move, shift).board, shift)).kind === "clearable";
      const safeMoves = legalMoves(board).filter(isSafe);
      fc.pre(safeMoves.length > 0);
      const place = tilePlaces(board)[nth % tilePlaces(board).length];
      const { from, to } = hintAbout(game, cellAt(board, place));
      const hinted = [from, to].map((cell) => placeOf(board, cell));
      const hasSafeMove = safeMoves.some((move) => move.includes(place));
      expect([hinted.includes(place), isSafe(hinted)]).toEqual([hasSafeMove, true]);
      seen.add(hasSafeMove);
    }),
    80,
  );
  expect(seen).toEqual(new Set([true, false]));
});

test("it passes over a move of that tile which would spoil the board", () => {
  const { from, to } = hintAbout(zen("aaab/##ba"), { row: 0, col: 1 });
  const game = zen("aaab/##ba");
  link(game, from.row, from.col, to.row, to.col);
  expect([from, finish(game.board.lookingAhead()).kind]).toEqual([{ row: 0, col: 1 }, "clearable"]);
});

test("the tile is remembered through a reload, and the game verifies", () => {
  const asking = custom("aabbccdd");
  asking.send({ type: "use", item: "hint", about: { row: 0, col: 7 } });
  const game = reload(asking);
  expect(answer(game)).toEqual([{ type: "hintShown", from: { row: 0, col: 7 }, to: { row: 0, col: 6 } }]);
  expect(verifyReplay(stamp(REPLAY, game.replay())).ok).toBe(true);
});

test.each([
  { row: -1, col: 0 },
  { row: 0, col: 2 },
  { row: 0, col: 3 },
])("a cell with no tile, %j, gets the usual hint", (cell) => {
  expect(hintAbout(custom("aa.#"), cell)).toMatchObject({ type: "hintShown", from: { col: 0 }, to: { col: 1 } });
});
