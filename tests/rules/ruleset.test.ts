// The dealer, the solver, the systems and the bot, given the push rule, of which they know nothing.
import fc from "fast-check";
import { expect, test } from "vitest";
import { createBot, stepBot } from "../../src/bot/index.ts";
import { dealWorld } from "../../src/ecs/snapshot.ts";
import { removalSystem } from "../../src/ecs/systems/removal.ts";
import { boardOf as boardInWorld, pairsLeft } from "../../src/ecs/tiles.ts";
import { boardViewOf, hudViewOf } from "../../src/ecs/view.ts";
import {
  arrange,
  createRandom,
  dealing,
  findHint,
  finish,
  growing,
  inPlaces,
  judging,
  pushRuleset,
  rectangle,
  SHIFT_NAMES,
  solve,
  standingOf,
  tilePlaces,
} from "../../src/rules/index.ts";
import { boardOf, iceOf, plans, seeds, textOf } from "../support/boards.ts";
import { custom } from "../support/games.ts";
import { check } from "../support/property.ts";

/** The only move drags the upper `a` one cell to the right, which pushes `b` and `c`. No two tiles link. */
const ONE_PUSH = "######/#abc.#/##a###/######/#cb###/######";

/** Two tiles that link round the outside, but that no drag can bring into line. */
const LINK_ONLY = "?#?";

const hasDrag = (move) => move.draggedTo !== undefined;
const parts = (move) => [...move, move.draggedTo];
const worldWith = (text) => dealWorld(custom(text, { rule: "push" }).setup);

function expectToClear(start, moves, shift) {
  let board = start;
  for (const move of moves) {
    // The two tiles of a move without a drag may come in either order.
    const listed = hasDrag(move) ? move : move.toSorted((first, second) => first - second);
    expect(pushRuleset.legalMoves(board).map(parts)).toContainEqual(parts(listed));
    board = pushRuleset.plan(board, move, shift).board;
  }
  expect(tilePlaces(board)).toEqual([]);
}

function clearable(board, shift) {
  if (tilePlaces(board).length === 0) return true;
  return pushRuleset.legalMoves(board).some((move) => clearable(pushRuleset.plan(board, move, shift).board, shift));
}

test("the dealer's solutions are legal under every shift, among walls and ice, and use drags", () => {
  const shape = "??????/?#????/??????/????#?/??????";
  const ice = "....../...*../....../.*..../......";
  const moves = SHIFT_NAMES.flatMap((shift) => {
    const { board, solution } = finish(dealing({ shape, ice, kinds: 9, shift, seed: shift }, pushRuleset));
    const played = solution.map((cells) => inPlaces(board, cells));
    expectToClear(board, played, shift);
    return played;
  });
  expect(moves.filter(hasDrag).length).toBeGreaterThan(20);
});

test("a reshuffle and a new ring of tiles can be cleared", () => {
  const { board, solution } = finish(arrange(boardOf("abcd/efgh/hgfe/dcba"), "none", createRandom("s"), pushRuleset));
  expectToClear(board, solution, "none");
  // These four tiles can be linked, but they can never be pushed, so they have to be rearranged.
  const ring = { shape: "....#??", kinds: 1, shift: "none" };
  const grown = finish(growing(boardOf("abab#.."), ring, "s", pushRuleset));
  expect(clearable(boardOf("abab#aa"), "none")).toBe(false);
  expect(clearable(grown, "none")).toBe(true);
});

test("the solver clears a dealt board with drags", () => {
  const { board } = finish(dealing({ shape: rectangle(4, 6), kinds: 10, shift: "none", seed: "s" }, pushRuleset));
  const { moves } = finish(solve(board, "none", undefined, pushRuleset));
  expectToClear(board, moves, "none");
  expect(moves.some(hasDrag)).toBe(true);
});

test("the solver's verdict is that of an exhaustive search", () => {
  const verdicts = new Set();
  check(
    fc.property(plans(3), seeds, (plan, seed) => {
      // The link rule deals these boards, so only some of them can be cleared by pushing.
      const { board } = finish(dealing({ ...plan, seed }));
      const { kind } = finish(solve(board, plan.shift, undefined, pushRuleset));
      expect(kind).toBe(clearable(board, plan.shift) ? "clearable" : "stuck");
      verdicts.add(kind);
    }),
    100,
  );
  expect(verdicts).toEqual(new Set(["clearable", "stuck"]));
});

test("hints, the dead-board test and the judge follow the ruleset", () => {
  expect(parts(finish(findHint(boardOf(ONE_PUSH), "none", pushRuleset)))).toEqual([7, 14, 8]);
  const standings = ["abab", "a#a"].map((text) => standingOf(boardOf(text), pushRuleset));
  expect(standings).toEqual(["dead", "sealed"]);
  const options = { shape: LINK_ONLY, kinds: 1, shift: "none", seed: "s" };
  expect([finish(judging(options)), finish(judging(options, pushRuleset))]).toEqual(["clearable", "stuck"]);
});

test("the removal system moves the pushed tiles, and thaws the ice that they leave", () => {
  const world = dealWorld({ ...custom("abc./.ab./..c.", { rule: "push" }).setup, ice: "..../..*./...." });
  const move = Object.assign([0, 5], { draggedTo: 1 });
  removalSystem(world, { move, link: pushRuleset.path(boardInWorld(world), move), free: false });
  expect([textOf(boardInWorld(world)), iceOf(boardInWorld(world))]).toEqual(["..bc/..b./..c.", ""]);
  const slid = boardViewOf(world).tiles.filter(({ movements }) => movements.some(({ kind }) => kind === "slide"));
  expect(slid.map(({ face }) => face.symbol)).toEqual(["b", "c"]);
});

test("the bot chooses a move with a drag", () => {
  const world = worldWith(ONE_PUSH);
  const hud = hudViewOf(world, pairsLeft(world));
  const withoutItems = { ...hud, stock: { hint: 0, shuffle: 0, bomb: 0, hourglass: 0 } };
  const { bot } = stepBot(createBot("expert", "s"), boardViewOf(world), withoutItems, 0, pushRuleset);
  expect(bot.plan.map(({ command }) => command)).toEqual([
    { type: "drag", from: { row: 1, col: 1 }, to: { row: 1, col: 2 }, partner: { row: 2, col: 2 } },
  ]);
});
