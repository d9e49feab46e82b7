// The Festival's meter, its length, what it holds and what it leaves alone.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readPlan } from "../../src/modes/plans.ts";
import { cellAt, legalMoves, timeBonus } from "../../src/rules/index.ts";
import { seeds } from "../support/boards.ts";
import { answer, boardIn, classic, link, move, reload, start, typesOf, use, wait, zen } from "../support/games.ts";
import { check } from "../support/property.ts";

const BREAK_MS = 2100;
const plain = (rows, cols, more = {}) => ({
  mode: "custom",
  plan: readPlan({ rows: String(rows), cols: String(cols), kinds: "4" }),
  seed: "s",
  ...more,
});

/** Returns the events of the whole game, or of its part up to the first for which `until` holds. */
function play(game, msPerPair, until = () => false) {
  const events = [];
  while (game.board.playing && !until(game.hud()))
    events.push(...wait(game, msPerPair), ...answer(game), ...move(game));
  return events;
}

const festivalsIn = (events) => typesOf(events).filter((type) => type === "festivalBegan").length;
const intoFestival = (game, msPerPair = 100) => play(game, msPerPair, (hud) => hud.festival.active);
const shining = (game) => game.view().marks.filter(({ kind }) => kind === "shine");

test("a player who never chains has a Festival on any board of 16 pairs or more, and three on Classic", () => {
  for (const [rows, cols] of [
    [4, 8],
    [6, 7],
    [8, 10],
    [14, 20],
  ])
    expect(festivalsIn(play(start(plain(rows, cols)), BREAK_MS))).toBeGreaterThanOrEqual(1);
  expect(festivalsIn(play(classic(), 5000))).toBe(3);
});

test("a chain fills the meter faster, and the meter does not fill during a Festival", () => {
  const [slow, fast] = [classic(), classic()];
  intoFestival(slow, BREAK_MS);
  intoFestival(fast);
  expect([slow.hud().tally.pairs, fast.hud().tally.pairs]).toEqual([16, 11]);
  move(fast);
  expect(fast.hud().festival.meter).toBe(1);
  wait(fast, 15_000);
  expect(fast.hud().festival).toMatchObject({ active: false, meter: 0 });
});

test.each([
  [0, 12_000],
  [2, 18_000],
  [9, 25_000],
])("with %i pairs it lasts %i ms, holds the combo and lets the clock run", (pairs, lengthMs) => {
  const game = classic();
  intoFestival(game);
  for (let pair = 0; pair < pairs; pair++) move(game);
  const before = game.hud();
  expect(wait(game, lengthMs - 10)).toEqual([]);
  expect(game.hud().combo).toEqual(before.combo);
  expect(game.hud().clock.leftMs).toBe(before.clock.leftMs - lengthMs + 10);
  expect(wait(game, 10)).toEqual([{ type: "festivalEnded", pairs }]);
  expect(wait(game, 2000)).toEqual([]);
  expect(wait(game, 10)).toEqual([{ type: "comboEnded", count: 11 + pairs }]);
});

test("a perfect chain scores what it does without Festivals, in the same time", () => {
  const games = fc.tuple(fc.constantFrom("easy", "normal", "hard"), seeds, fc.integer({ min: 0, max: 200 }));
  check(
    fc.property(games, ([level, seed, ticks]) => {
      const request = { mode: "classic", level, seed, practice: false };
      const [festive, quiet] = [start(request), start({ ...request, noFestival: true })];
      const events = play(festive, 10 * ticks);
      expect([festivalsIn(events) > 0, festivalsIn(play(quiet, 10 * ticks))]).toEqual([true, 0]);
      const { tally, clock } = festive.hud();
      expect([tally, clock]).toEqual([quiet.hud().tally, quiet.hud().clock]);
      expect(tally.score).toBe((10 * 72 * 73) / 2 + timeBonus(clock.leftMs));
      expect(events.slice(-2)).toEqual([{ type: "chainPerfect", count: 72 }, { type: "gameWon" }]);
    }),
    12,
  );
});

test("a game that has had a break is not perfect, and one that ends in a Festival ends that too", () => {
  const game = start(plain(4, 8));
  move(game);
  wait(game, BREAK_MS);
  expect(typesOf(play(game, 100)).slice(-2)).toEqual(["festivalEnded", "gameWon"]);
  expect(game.hud()).toMatchObject({ unbroken: false, festival: { active: false } });
});

test("none begins on the last pair", () => {
  expect(festivalsIn(play(start(plain(2, 5)), BREAK_MS))).toBe(0);
  expect(festivalsIn(play(start(plain(2, 6)), BREAK_MS))).toBe(1);
});

test("one linkable pair shines all through a guided Festival, whatever else the player does", () => {
  const game = zen("??????????/??????????/??????????/??????????", { kinds: "8", shift: "down" });
  expect(shining(game)).toEqual([]);
  intoFestival(game);
  const steps = [
    () => game.send({ type: "spot", cell: shining(game)[0].cells[0] }),
    () => use(game, "shuffle"),
    () => move(game),
    () => game.send({ type: "undo" }),
  ];
  for (const step of steps) {
    step();
    const board = boardIn(game);
    const moves = [...legalMoves(board)].map((places) => places.map((place) => cellAt(board, place)));
    expect(shining(game)).toHaveLength(1);
    expect(moves).toContainEqual(shining(game)[0].cells);
  }
  const [from, to] = shining(reload(game))[0].cells;
  expect(typesOf(link(game, from.row, from.col, to.row, to.col))).toContain("comboHit");
  wait(game, 25_000);
  expect(shining(game)).toEqual([]);
});

test.each([
  { mode: "classic", level: "easy", seed: "s", practice: false },
  { mode: "daily", date: "2026-03-11" },
  { mode: "marathon", seed: "s" },
  { mode: "rush", seed: "s", practice: false },
])("$mode has a Festival in which nothing shines", (request) => {
  const game = start(request);
  intoFestival(game);
  expect([game.hud().festival.active, shining(game)]).toEqual([true, []]);
});

test("a saved game goes on in its Festival, with its timeline", () => {
  const game = classic();
  intoFestival(game);
  move(game);
  wait(game, 4000);
  expect(reload(game).hud()).toEqual(game.hud());
  expect(game.hud().timeline.slice(-2)).toEqual([
    { ms: 1000, hits: 11, festive: false },
    { ms: 1000, hits: 12, festive: true },
  ]);
});
