import { at, expect, test } from "./game.ts";

async function begin(game, query) {
  await game.open(`?mode=versus&seed=race&${query}`);
  await game.expectScreen("countdown");
  await game.wait(3000);
  await game.expectScreen("playing");
}

/** The keys that take a cursor to each cell in turn and select it. */
function keysFor(cells, [up, left, down, right, select]) {
  let cursor = at(0, 0);
  return cells.map((target) => {
    const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
    const keys = [...steps(target.row - cursor.row, up, down), ...steps(target.col - cursor.col, left, right), select];
    cursor = target;
    return keys;
  });
}

test("the computer is beaten, then wins the one-press rematch", async ({ game }) => {
  await begin(game, "opponent=hard");
  const deal = await game.board();
  expect(await game.rival.board()).toBe(deal);
  await game.rival.click(at(0, 0));
  await expect(game.page.locator("[aria-selected=true]")).toHaveCount(0);
  await game.clearBoard();
  await game.expectScreen("won");
  await expect(game.dialog).toContainText("You win!");

  await game.press("Restart");
  await game.expectScreen("countdown");
  expect(await game.board()).not.toBe(deal);
  await game.wait(15_000);
  expect(await game.hud("lead")).toBeLessThan(0);
  await game.press("Pause");
  await expect(game.page.locator("[data-face]")).toHaveCount(0);
  const pairs = await game.rival.hud("pairs");
  await game.wait(60_000);
  expect(await game.rival.hud("pairs")).toBe(pairs);
  await game.press("Resume");
  await game.wait(140_000);
  await game.expectScreen("lost");
  expect(await game.rival.hud("pairs")).toBe(0);
});

test("mouse plays against keyboard at the same time, and an attack is parried", async ({ game }) => {
  await game.open();
  await game.press("Start", "Versus");
  await game.page.getByRole("radio", { name: "A friend" }).click();
  await game.press("Start");
  await game.expectScreen("join");
  await game.page.getByRole("checkbox", { name: "Relaxed" }).last().click();
  await game.press("Start");
  await game.wait(3000);
  await game.rival.click(at(0, 0));
  await expect(game.page.locator("[aria-selected=true]")).toHaveCount(0);

  const cells = (await game.plan()).slice(0, 5).flat();
  const keys = keysFor(cells, ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter"]);
  for (const [index, cell] of cells.entries()) {
    await game.click(cell);
    if (index === 5) await expect(game.page.locator("[data-seat='1'] .threat")).toContainText("Obstacle");
    for (const key of keys[index]) await game.page.keyboard.press(key);
    if (index === 7) await expect(game.page.getByRole("status").last()).toContainText("Parried");
  }
  await game.wait(3000);
  expect(await game.rival.board()).toBe(await game.board());
  expect([await game.hud("pairs"), await game.hud("combo"), await game.rival.hud("combo")]).toEqual([35, 0, 5]);
  await game.page.keyboard.press(",");
  expect([await game.hud("hints"), await game.rival.hud("hints")]).toEqual([2, 1]);
});

test("a best of three is resumed within a round and between rounds, and watched whole", async ({ game }) => {
  await begin(game, "opponent=normal&rounds=3");
  await game.removePairs(4);
  await game.wait(1500);
  const before = [await game.state(), await game.rival.board()];
  await game.page.reload();
  await game.press("Resume");
  expect([await game.state(), await game.rival.board()]).toEqual(before);
  await game.wait(200_000);
  await game.expectScreen("round");
  await expect(game.dialog).toContainText("0 : 1");
  await game.page.reload();
  await game.press("Resume");
  await expect(game.page.getByRole("timer")).toContainText("Round 2");
  await game.wait(200_000);
  await game.expectScreen("lost");
  await expect(game.dialog).toContainText("0 : 2");

  await game.press("Watch replay");
  await game.wait(4000);
  await game.until(async () => (await game.hud("pairs")) === 36);
  await game.wait(200_000);
  await game.until(() => game.button("Round 2").isVisible());
  await game.wait(200_000);
  await game.until(async () => (await game.rival.hud("pairs")) === 0);
});

test("a replay link is raced in a fresh profile: lost to the ghost, then won", async ({ game, stranger }) => {
  await game.open("?mode=custom&rows=2&cols=4&kinds=2&seed=ghost");
  await game.wait(9000);
  await game.removePairs(1);
  await game.wait(5000);
  await game.clearBoard();
  await game.press("Share");
  const field = game.page.getByRole("textbox", { name: "Link to the replay" });
  await game.until(() => field.isVisible());

  const friend = await stranger();
  await friend.page.goto(await field.inputValue());
  await friend.press("Race this");
  await friend.page.reload();
  await friend.press("Resume");
  await friend.wait(7900);
  expect([await friend.hud("pairs"), await friend.rival.hud("pairs")]).toEqual([4, 3]);
  await friend.wait(200);
  await friend.expectScreen("lost");
  await friend.press("Restart");
  await friend.wait(3000);
  await friend.clearBoard();
  await friend.expectScreen("won");
});

test("a duel is closed at first, teaches its attack, and is marked on the map when won", async ({ game }) => {
  await game.open("?mode=versus&duel=1");
  await expect(game.alert).toContainText("Duel 1 is not open");
  await game.passLevels(5);
  await game.open();
  await game.press("Start", "Challenge", "Duel 1", "Start");
  await game.wait(3000);
  await game.removePairs(3);
  await expect(game.page.getByRole("note")).toContainText("parry");
  await game.clearBoard();
  await game.press("Level map");
  await expect(game.button("Duel 1, The Ferryman, won")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the player's board is full size and the computer's small", async ({ game }) => {
    await begin(game, "opponent=easy");
    const [own, rival] = await Promise.all([game, game.rival].map((player) => player.cell(at(0, 0)).boundingBox()));
    expect(own.width).toBeGreaterThanOrEqual(38);
    expect(rival.width).toBeLessThan(own.width / 2);
  });

  test("two fingers play two boards at once", async ({ game, context }) => {
    await game.open();
    await game.press("Start", "Versus");
    await game.page.getByRole("radio", { name: "A friend" }).click();
    await game.press("Start");
    await game.expectScreen("join");
    await game.press("Start");
    await game.wait(3000);
    const session = await context.newCDPSession(game.page);
    const [move] = await game.plan();
    const [own, rival] = [await game.centres(move), await game.rival.centres(move)];
    const touch = (type, points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points });
    for (const end of [0, 1]) {
      await touch(
        "touchStart",
        [own[end], rival[end]].map((point, id) => ({ ...point, id })),
      );
      await touch("touchEnd", []);
    }
    expect([await game.hud("pairs"), await game.rival.hud("pairs")]).toEqual([39, 39]);
  });
});
