// The hand under the push rule, with a real session on a clock that the test moves.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BoardPresenter } from "../../src/app/presentation/board-presenter.ts";
import { Hand } from "../../src/app/push/hand.ts";
import { LocalSession } from "../../src/app/session/local-session.ts";
import { centreOf } from "../../src/layout/camera.ts";
import { poseOf } from "../../src/layout/motion.ts";
import { textIn, zen } from "../support/games.ts";

vi.mock("../../src/ui/focus.ts");

let nowMs = 0;

beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => nowMs));
afterEach(() => void vi.restoreAllMocks());

/** `a` pushes `b`, and sees the other `a` after two cells. The run can go three. */
const BOARD = "ab...c/..a.../b....c";
/** After one cell to the right, the `a` on the left sees one above and one below. The `c`s prevent a reshuffle. */
const TWO_PARTNERS = "#a#a/ab.#/#a#b/cc##";

function play(board, turned = false) {
  const game = zen(board, { rule: "push" });
  const session = new LocalSession(game.match, { save() {}, changed() {} });
  const presenter = new BoardPresenter(session, 0, null);
  const hand = new Hand(presenter, session);
  presenter.fit({ x: 0, y: 0, width: 500, height: 500 }, 1, turned);
  session.setSuspended(false);
  const point = (row, col) => centreOf(presenter.camera.settled, { row, col });
  const view = () => hand.shownView(game.view(), session.nowMs, false);
  function wait(ms) {
    nowMs += ms;
    session.catchUp();
  }
  wait(2000);
  return {
    hand,
    session,
    wait,
    view,
    point,
    text: () => textIn(game),
    cursor: () => presenter.cursor.cell,
    /** Where the first tile with this face is drawn. */
    drawn(symbol) {
      const tile = view().tiles.find(({ face }) => face.symbol === symbol);
      const { row, col } = poseOf(tile, session.nowMs, false);
      return [row, col].map((index) => Number(index.toFixed(2)) + 0);
    },
    pull(from, ...way) {
      hand.press(point(...from));
      for (const to of way) hand.drag(point(...to));
    },
    keys(cell, ...intents) {
      if (cell) presenter.cursor.cell = { row: cell[0], col: cell[1] };
      return intents.map((intent) => hand.follow(intent));
    },
  };
}

const litLines = (view) =>
  view.paths.filter(({ kind, tier }) => kind === "sight" && tier > 0).map(({ points }) => points);

test.each([false, true])("the run follows the finger as far as it can, and the board waits (turned: %s)", (turned) => {
  const { pull, hand, point, drawn, text } = play(BOARD, turned);
  pull([0, 0], [0.2, 1.3]);
  expect([drawn("a"), drawn("b")]).toEqual([
    [0, 1.3],
    [0, 2.3],
  ]);
  // The tile keeps to its row, however far the finger strays.
  hand.drag(point(6, 5));
  expect([drawn("b"), drawn("c"), text()]).toEqual([[0, 4.05], [0, 5], BOARD]);
});

test("the line of sight lights up where an equal tile is seen", () => {
  const { pull, hand, point, view } = play(BOARD);
  pull([0, 0], [0, 1.4]);
  expect(litLines(view())).toEqual([]);
  hand.drag(point(0, 1.6));
  expect(litLines(view())).toEqual([
    [
      { row: 0, col: 2 },
      { row: 1, col: 2 },
    ],
  ]);
});

test("after a match the pushed tile settles from where it was let go, and after a miss it springs back", () => {
  for (const [col, text, rest] of [
    [2.3, "...b.c/....../b....c", 3],
    [1.3, BOARD, 1],
  ]) {
    const game = play(BOARD);
    game.pull([0, 0], [0, col]);
    game.hand.release(false);
    expect([game.text(), game.drawn("b")]).toEqual([text, [0, col + 1]]);
    game.wait(300);
    expect(game.drawn("b")).toEqual([0, rest]);
  }
});

test("a cancelled drag removes nothing, and an idle hand leaves the view as it is", () => {
  const { pull, hand, text, wait, view } = play(BOARD);
  pull([0, 0], [0, 2]);
  hand.release(true);
  wait(300);
  expect(text()).toBe(BOARD);
  expect(view()).toBe(view());
});

test("a finger that only trembles selects the tile, and a second press removes a pair in sight", () => {
  const { pull, hand, text } = play("a.a/b.b");
  pull([0, 0], [0.1, 0.1]);
  hand.release(false);
  expect(text()).toBe("a.a/b.b");
  pull([0, 2]);
  expect(text()).toBe(".../b.b");
});

test.each([
  [[0, 1], "#.#a/..b#/#a#b/cc##"],
  [[2, 1], "#a#a/..b#/#.#b/cc##"],
  [[2, 3], TWO_PARTNERS],
])("with two partners in sight, a press on %j decides", (cell, after) => {
  const { pull, hand, text } = play(TWO_PARTNERS);
  pull([1, 0], [1, 1]);
  hand.release(false);
  expect([text(), hand.state.choosing]).toEqual([TWO_PARTNERS, true]);
  pull(cell);
  expect([text(), hand.state]).toEqual([after, null]);
});

test("a hint's glow is hidden during a choice, and is back after it", () => {
  const { pull, hand, view, session } = play(TWO_PARTNERS);
  const plain = {
    ...view(),
    paths: [
      {
        kind: "hint",
        points: [
          { row: 3, col: 0 },
          { row: 3, col: 1 },
        ],
      },
    ],
  };
  const kinds = () => hand.shownView(plain, session.nowMs, false).paths.map(({ kind }) => kind);
  pull([1, 0], [1, 1]);
  hand.release(false);
  expect(kinds()).toEqual(["sight", "sight"]);
  hand.putBack();
  expect(kinds()).toEqual(["hint"]);
});

test("keys pick a tile up, move it along one line only, and let it go", () => {
  const { keys, cursor, text, hand } = play(BOARD);
  keys([0, 0], "select", "right", "down", "right", "right", "right", "left");
  expect([cursor(), hand.state.partners]).toEqual([{ row: 0, col: 2 }, [{ row: 1, col: 2 }]]);
  keys(null, "select");
  expect(text()).toBe("...b.c/....../b....c");
});

test("keys choose between partners by their direction, as seen on a turned board", () => {
  const { keys, text } = play(TWO_PARTNERS, true);
  keys([1, 0], "select", "down", "select", "right", "select");
  expect(text()).toBe("#.#a/..b#/#a#b/cc##");
});

test("Back puts a held tile down, and only then means a pause", () => {
  const { keys, cursor, text, view } = play(BOARD);
  expect(keys([0, 0], "select", "right", "right", "back", "back")).toEqual([true, true, true, true, false]);
  expect([cursor(), text()]).toEqual([{ row: 0, col: 0 }, BOARD]);
  expect(view().tiles.filter(({ selectedAtMs }) => selectedAtMs !== null)).toEqual([]);
});

test("a change of the board takes the tile out of the hand", () => {
  const { keys, pull, hand, session, text } = play(BOARD);
  keys([0, 5], "select", "select");
  pull([0, 0], [0, 2]);
  session.play(0, { type: "undo" });
  hand.release(false);
  expect(text()).toBe(BOARD);
});
