import { finish, inCells, parseGrid, pushMovesOf, pushRuleset, solve } from "../../src/rules/index.ts";
import { gamepadOf, keyboardOf, tap } from "./devices.ts";
import { at, expect, test } from "./game.ts";

const SMALL_PUSH = "?mode=custom&rule=push&rows=4&cols=4&kinds=6&seed=cousins";

/** The moves that clear the board on screen. `choice` is set where the tile will see several equal ones. */
async function pushesFor(game) {
  let board = parseGrid(await game.board());
  return finish(solve(board, "none", undefined, pushRuleset)).moves.map((move) => {
    const { 0: from, 1: partner, draggedTo } = inCells(board, move);
    const seen = pushMovesOf(board, move[0], board.cells[move[0]]).filter((each) => each.draggedTo === move.draggedTo);
    board = pushRuleset.plan(board, move, "none").board;
    return { from, to: draggedTo ?? from, partner, dragged: draggedTo !== undefined, choice: seen.length > 1 };
  });
}

async function fingerOn(game) {
  const session = await game.page.context().newCDPSession(game.page);
  return async (from, to) => {
    const [start, end] = await game.centres([from, to]);
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    for (const point of [halfway, end])
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

function arrows(from, to) {
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  return [...steps(to.row - from.row, "up", "down"), ...steps(to.col - from.col, "left", "right")];
}

/** The cursor must be in its first cell. */
async function pushByCursor(game, send) {
  let cursor = at(0, 0);
  for (const { from, to, partner, choice } of await pushesFor(game)) {
    const choosing = choice ? [arrows(to, partner)[0], "select"] : [];
    for (const intent of [...arrows(cursor, from), "select", ...arrows(from, to), "select", ...choosing])
      await send(intent);
    cursor = to;
  }
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("Push is won by touch, with a reload on the way, and its lesson comes only once", async ({ game }) => {
    await game.open("?mode=push&seed=cousins");
    await expect(game.page.getByRole("note")).toContainText("see each other");
    const drag = await fingerOn(game);
    const moves = await pushesFor(game);
    expect(moves.filter(({ dragged }) => dragged).length).toBeGreaterThan(20);
    for (const [index, { from, to, partner, dragged, choice }] of moves.entries()) {
      if (dragged) await drag(from, to);
      if (choice || !dragged) await tap(game, dragged ? [partner] : [from, partner]);
      if (index !== 30) continue;
      const before = await game.state();
      await game.page.reload();
      await game.press("Resume");
      expect(await game.state()).toEqual(before);
      await expect(game.page.getByRole("note")).toHaveCount(0);
    }
    await game.expectScreen("won");
  });

  test("on a board that can be panned, a finger on a tile still drags it", async ({ game }) => {
    const empty = `/${".".repeat(20)}`.repeat(18);
    await game.openBoard(`ab${".".repeat(18)}/...a${".".repeat(15)}b${empty}`, "&rule=push");
    await (await fingerOn(game))(at(0, 0), at(0, 3));
    expect(await game.board()).toMatch(/^\.{4}b\.+\/\.+b\//);
  });
});

test("Push is won by keyboard, and a screen reader is told of the held tile and of a hint's drag", async ({ game }) => {
  await game.openBoard("ab../..a./b...", "&rule=push");
  const send = keyboardOf(game);
  const status = game.page.getByRole("status");
  for (const intent of ["select", "right"]) await send(intent);
  await expect(status).toContainText("Holding the tile at row 1, column 2. It sees no match.");
  await send("right");
  await expect(status).toContainText("It sees its match at row 2, column 3.");
  await game.page.keyboard.press("Escape");
  await expect(status).toContainText("slid back");
  await game.page.keyboard.press("h");
  await expect(status).toContainText(/Hint: drag .+, to row \d, column \d, where it sees/);

  await game.open(SMALL_PUSH);
  await pushByCursor(game, send);
  await game.expectScreen("won");
});

test("Push is won by gamepad, and a mouse drags too", async ({ game }) => {
  const send = await gamepadOf(game);
  await game.open(SMALL_PUSH);
  await pushByCursor(game, send);
  await game.expectScreen("won");

  await game.openBoard("ab../..a./b...", "&rule=push");
  const [from, to] = await game.centres([at(0, 0), at(0, 2)]);
  await game.page.mouse.move(from.x, from.y);
  await game.page.mouse.down();
  await game.page.mouse.move(to.x, to.y);
  await game.page.mouse.up();
  expect(await game.board()).toBe("...b/..../b...");
});

test("Shisen-Sho has mahjong tiles for as long as it lasts, and its clock counts an undo", async ({ game }) => {
  await game.open("?mode=shisen");
  const mahjongTiles = game.page.getByRole("gridcell", { name: /dragon/i });
  await expect(mahjongTiles).toHaveCount(12);
  await game.removePairs(1);
  await game.press("Undo");
  await expect(game.page.locator("[data-hud=time]")).toContainText("0:10");
  await game.clearBoard();
  await game.expectScreen("won");
  await game.loaded();
  await game.wait(5000);
  await expect(game.dialog).toContainText("includes 10 s");
  await game.press("Main menu", "Start", "Push");
  await expect(game.page.getByRole("gridcell", { name: /^Panda/ })).toHaveCount(4);
});
