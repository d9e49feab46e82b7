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

/** Runs in the page, and keeps the most draw calls made in one go, which is one frame. */
function countDraws() {
  const gl = WebGL2RenderingContext.prototype;
  let draws = 0;
  window.busiestFrame = 0;
  for (const name of Object.keys(gl).filter((key) => /^(draw(Range)?(Arrays|Elements)|blitFramebuffer)/.test(key))) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (draws === 0) queueMicrotask(() => (draws = 0));
      window.busiestFrame = Math.max(window.busiestFrame, ++draws);
      return draw.apply(this, values);
    };
  }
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

test("a win leads to the next rank, Retry keeps its deal, and the ladder ticks what was beaten", async ({ game }) => {
  await begin(game, "opponent=6");
  await game.clearBoard();
  await game.press("Next rank");
  await expect(game.page.getByRole("heading", { name: "Versus · Rank 7" })).toBeAttached();
  const deal = await game.board();
  await game.wait(200_000);
  await game.press("Retry");
  expect(await game.board()).toBe(deal);
  await game.press("Pause", "Main menu", "Start", "Versus");
  await expect(game.page.getByRole("radio", { name: /beaten$/ })).toHaveAccessibleName(/^Rank 6/);
  await expect(game.page.getByRole("radio", { name: "Rank 7" })).toBeChecked();
});

test("mouse plays against keyboard at the same time, and an attack is parried", async ({ game }) => {
  await game.open();
  await game.press("Start", "Versus");
  await game.page.getByRole("radio", { name: "A friend" }).click();
  await game.press("Start");
  await game.expectScreen("join");
  await game.page.getByRole("checkbox", { name: "Relaxed" }).last().click();
  await game.press("Start");
  await game.expectScreen("countdown");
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
  await game.expectScreen("replay");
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
  await friend.expectScreen("countdown");
  await friend.wait(3000);
  await friend.clearBoard();
  await friend.expectScreen("won");
});

test("a duel is closed at first, teaches its attack, and is marked on the map when won", async ({ game }) => {
  await game.open("?mode=versus&duel=1");
  await expect(game.alert).toContainText("Duel 1 is not open");
  await game.passLevels(5);
  await game.open();
  await game.press("Start", "Challenge", "Duel 1");
  await expect(game.dialog).toContainText("No hurry, traveller");
  await game.press("Start");
  await game.expectScreen("countdown");
  await game.wait(3000);
  await expect(game.page.getByRole("img", { name: "The Ferryman is calm" })).toBeVisible();
  await game.removePairs(3);
  await expect(game.page.getByRole("img", { name: "The Ferryman is worried" })).toBeVisible();
  await expect(game.page.getByRole("note")).toContainText("parry");
  await game.clearBoard();
  await expect(game.dialog).toContainText("You cross for free");
  await game.press("Level map");
  await expect(game.button("Duel 1, The Ferryman, won")).toBeVisible();
});

test("a match of six is aimed by a press and by the key, resumed, won and watched", async ({ game }) => {
  const { page } = game;
  await page.addInitScript(countDraws);
  await game.open();
  await game.press("Start", "Versus");
  await page.getByRole("radio", { name: "5", exact: true }).click();
  await game.press("Start");
  await expect(page.locator("[data-player]")).toHaveCount(6);
  await game.press("Pause", "Main menu");
  await begin(game, "opponent=normal&rivals=5");
  const pairsLeft = () => page.locator("[data-player]").evaluateAll((all) => all.map(({ dataset }) => +dataset.value));
  expect(await pairsLeft()).toEqual([40, 40, 40, 40, 40, 40]);
  await expect(page.locator("[role=grid]")).toHaveCount(1);
  const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  await expect(page.getByRole("note")).toContainText("Your attacks go to the leader");

  const [frog, aimed, status] = [game.button("Frog"), page.locator("[aria-pressed=true]"), page.getByRole("status")];
  await frog.click();
  await expect(aimed).toHaveAccessibleName("Frog (computer), 1st, 40 pairs left");
  await expect(status).toHaveText("Aiming at Frog.");
  await expect(game.grid).toBeFocused();
  await game.removePairs(3);
  // A full board has no room for an obstacle. The next attack is a blindfold, which is still on after its warning.
  await expect(status).toContainText("No effect on Frog.");
  await game.removePairs(3);
  await expect(page.locator(".rival:has([data-attack])")).toHaveAccessibleName(/^Frog/);
  await game.wait(2500);
  await expect(frog).toContainText("Blindfold");
  await frog.click();
  await expect(status).toHaveText("Aiming at the leader.");
  await expect(aimed).toHaveCount(0);
  for (const key of "cc") await page.keyboard.press(key);
  await expect(aimed).toHaveAccessibleName(/^Swan/);

  await game.removePairs(12);
  await game.until(() => page.locator(".threat").isVisible(), 500);
  const [sent] = (await page.locator(".threat b").innerText()).match(/^.+ from (Otter|Swan|Frog|Crab|Owl)$/);
  await expect(status).toContainText(`${sent} coming!`);
  const before = await pairsLeft();
  const busiest = () => page.evaluate(() => window.busiestFrame);
  expect(await busiest()).toBeGreaterThan(0);
  expect(await busiest()).toBeLessThanOrEqual(10);
  await page.reload();
  await game.expectScreen("paused");
  await expect(frog).toHaveCount(0);
  await game.press("Resume");
  expect(await pairsLeft()).toEqual(before);
  await expect(aimed).toHaveAccessibleName(/^Swan/);
  await expect(page.getByRole("note")).toHaveCount(0);

  await game.clearBoard();
  await game.expectScreen("won");
  await expect(game.dialog.getByRole("heading")).toHaveText("1st place: you win!");
  const rows = await game.dialog
    .locator("tbody tr")
    .evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
  const left = await pairsLeft();
  const expected = ["You", "Otter", "Swan", "Frog", "Crab", "Owl"]
    .map((name, seat) => [1 + left.filter((pairs) => pairs < left[seat]).length, name, left[seat]].map(String))
    .sort(([first], [second]) => first - second);
  expect(rows.map((row) => row.slice(0, 3))).toEqual(expected);

  await game.press("Watch replay");
  await expect(frog).toBeDisabled();
  await game.wait(200_000);
  await game.until(async () => (await game.hud("pairs")) === 0);
  expect(await pairsLeft()).toEqual(left);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the player's board is full size and the computer's small", async ({ game }) => {
    await begin(game, "opponent=easy");
    const [own, rival] = await Promise.all([game, game.rival].map((player) => player.cell(at(0, 0)).boundingBox()));
    expect(own.width).toBeGreaterThanOrEqual(38);
    expect(rival.width).toBeLessThan(own.width / 2);
  });

  test("among six the player's board stays full size, and a tap aims", async ({ game }) => {
    await begin(game, "opponent=easy&rivals=5");
    expect((await game.cell(at(0, 0)).boundingBox()).width).toBeGreaterThanOrEqual(38);
    await game.button("Owl").tap();
    await expect(game.page.locator("[data-target]")).toHaveAccessibleName(/^Owl/);
  });

  test("two fingers play two boards at once", async ({ game, context }) => {
    await game.open();
    await game.press("Start", "Versus");
    await game.page.getByRole("radio", { name: "A friend" }).click();
    await game.press("Start");
    await game.expectScreen("join");
    await game.press("Start");
    await game.expectScreen("countdown");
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
