import { expect, test } from "vitest";
import { answer, classic, custom, link, move, press, stateOf, textIn, typesOf, wait } from "../support/games.ts";

const at = (row, col) => ({ row, col });

test("a press selects; the same tile again does nothing; empty space clears", () => {
  const match = custom("a.a");
  expect(press(match, 0, 0)).toEqual([{ type: "tileSelected", cell: at(0, 0) }]);
  expect(press(match, 0, 0)).toEqual([]);
  expect(match.view().tiles.map((tile) => tile.selectedAtMs)).toEqual([0, null]);
  for (const [row, col] of [
    [0, 1],
    [-1, 0],
    [1, -1],
  ]) {
    press(match, 0, 0);
    expect(typesOf(press(match, row, col))).toEqual(["selectionCleared"]);
    expect(stateOf(match).selected).toBeNull();
  }
});

test("a wall or ice keeps the selection", () => {
  const match = custom("a#abb", { ice: "..*.." });
  press(match, 0, 0);
  for (const col of [1, 2]) expect(press(match, 0, col)).toEqual([{ type: "pressBlocked", cell: at(0, col) }]);
  expect(stateOf(match).selected).toEqual(at(0, 0));
});

test.each([
  ["abcc/badd", [0, 1], "differentFaces", 0, []],
  ["abcc/badd", [1, 1], "tooManyTurns", 3, ["refusal", "shake"]],
  ["abb/cac/.dd", [1, 1], "shutIn", 0, ["fence", "shake"]],
])(
  "on %s a second press at %j is refused as %s and becomes the selection",
  (board, [row, col], reason, turns, shown) => {
    const match = custom(board);
    press(match, 0, 0);
    expect(press(match, row, col)).toEqual([{ type: "pairRefused", reason, turns }]);
    expect([textIn(match), stateOf(match).selected]).toEqual([board, at(row, col)]);
    expect([...match.view().paths, ...match.view().marks].map((effect) => effect.kind)).toEqual(shown);
  },
);

test("a pair goes at once, and a third quick press only selects", () => {
  const match = custom("aaaa");
  expect(typesOf(link(match, 0, 0, 0, 1))).toEqual(["tileSelected", "pairRemoved", "comboHit"]);
  expect(press(match, 0, 1)).toEqual([]);
  expect(typesOf(press(match, 0, 2))).toEqual(["tileSelected"]);
  expect([textIn(match), match.hud().pairsLeft]).toEqual(["..aa", 1]);
});

test("tiles slide at once, and their effects play out later", () => {
  const match = custom("bb/aa", { shift: "down" });
  link(match, 1, 0, 1, 1);
  expect(textIn(match)).toBe("../bb");
  expect(match.view().tiles[0].movements.at(-1)).toMatchObject({ kind: "slide", rows: -1, cols: 0 });
  expect(match.view().paths).toMatchObject([{ kind: "link", points: [at(1, 0), at(1, 1)] }]);
  wait(match, 2000);
  expect(match.view()).toMatchObject({ paths: [], hits: [], tiles: [{ movements: [] }, { movements: [] }] });
});

test("ice thaws when a neighbour goes", () => {
  const match = custom("aabb", { ice: "..*." });
  link(match, 0, 0, 0, 1);
  expect(match.view().tiles.map((tile) => tile.frozen)).toEqual([false, false]);
  expect(typesOf(link(match, 0, 2, 0, 3))).toContain("gameWon");
});

test("spotting lights up a face, and neither selects nor starts the clock", () => {
  const match = custom("abab");
  expect(match.send({ type: "spot", cell: at(0, 1) })).toEqual([{ type: "faceSpotted", face: 1, count: 2 }]);
  expect(match.view().marks).toMatchObject([{ kind: "spot", cells: [at(0, 1), at(0, 3)] }]);
  expect(stateOf(match)).toMatchObject({ selected: null, clock: { started: false } });
});

test("two worlds side by side play as each does alone", () => {
  const step = (match, index) => [move(match, index), answer(match), wait(match, 300), match.view(), stateOf(match)];
  const makers = [() => classic("one"), () => custom("??????/??????/??????/??????", { shift: "inward", kinds: "6" })];
  const rounds = [...Array(10).keys()];
  const alone = makers.map((make) => make()).map((match) => rounds.map((index) => step(match, index)));
  const both = makers.map((make) => make());
  for (const index of rounds) expect(both.map((match) => step(match, index))).toEqual(alone.map((log) => log[index]));
});
