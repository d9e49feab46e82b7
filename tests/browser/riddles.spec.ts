import { findLinks, finish, parseGrid, placeOf, planMove, solve } from "../../src/rules/index.ts";
import { expect, test } from "./game.ts";

/** Plays a losing move as soon as there is one, and on until no move is left. Returns the board before that move. */
async function playToDeadEnd(game) {
  let lastClearable = null;
  for (;;) {
    const text = await game.board();
    const board = parseGrid(text);
    const links = findLinks(board);
    if (links.length === 0) return lastClearable;
    const isLost = (position) => finish(solve(position, "none")).kind === "stuck";
    const loses = ({ from, to }) => isLost(planMove(board, [placeOf(board, from), placeOf(board, to)], "none").board);
    if (isLost(board)) await expect(game.button("Go back")).toHaveCount(0);
    else lastClearable = text;
    const { from, to } = links.find(loses) ?? links[0];
    await game.click(from, to);
  }
}

test("a stuck riddle goes back to the move that lost it, and a solved one leads on and stays marked", async ({
  game,
}) => {
  await game.open("?mode=riddle&level=4");
  await expect(game.page.locator("[data-hud=time]")).toBeHidden();
  const lastClearable = await playToDeadEnd(game);
  const dead = await game.board();
  await expect(game.page.getByRole("status")).toContainText("No move is left");
  await game.page.reload();
  await game.press("Resume");
  await game.until(() => game.button("Go back").isVisible());
  expect(await game.board()).toBe(dead);
  await game.press("Go back");
  expect(await game.board()).toBe(lastClearable);

  await game.clearBoard();
  await game.expectScreen("won");
  await game.loaded();
  await game.wait(5000);
  await expect(game.dialog).toContainText("1 of 60 solved");
  await game.press("Next riddle");
  await expect(game.page.getByRole("heading", { level: 1 })).toHaveText("Riddles · No. 5");

  await game.page.reload();
  await game.press("All riddles");
  await expect(game.button("No. \\d+")).toHaveCount(60);
  await expect(game.button("No. \\d+, solved")).toHaveAccessibleName("No. 4, solved");
  await game.press("No. 60");
  await expect(game.page.getByRole("heading", { level: 1 })).toHaveText("Riddles · No. 60");
});
