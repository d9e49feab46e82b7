import { clearByCursor, gamepadOf, keyboardOf, tap } from "./devices.ts";
import { at, expect, test } from "./game.ts";

const cellSize = async (game) => (await game.cell(at(0, 0)).boundingBox()).width;

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test("a game is finished by touch, with the device turned on the way", async ({ game }) => {
    await game.open();
    await game.button("Start").tap();
    await game.button("Easy").tap();
    await expect(game.page.getByRole("row")).toHaveCount(16);
    await tap(game, (await game.plan()).slice(0, 30).flat());
    await game.page.setViewportSize({ width: 844, height: 390 });
    await expect(game.page.getByRole("row")).toHaveCount(9);
    expect(await game.hud("pairs")).toBe(42);
    await tap(game, (await game.plan()).flat());
    await game.expectScreen("won");
  });

  for (const [width, height, least] of [
    [390, 844, 38],
    [390, 664, 33],
    [750, 342, 33],
  ]) {
    test(`Classic cells are at least ${least} px at ${width} × ${height}, on the first board too`, async ({ game }) => {
      await game.page.setViewportSize({ width, height });
      await game.open("?mode=classic");
      expect(await cellSize(game)).toBeGreaterThanOrEqual(least);
      for (const part of await game.page.locator("button, [data-hud]").all())
        await expect(part).toBeInViewport({ ratio: 1 });
    });
  }

  test("a large board is pinched and panned, and only a still touch selects", async ({ game, context }) => {
    await game.open("?mode=custom&rows=24&cols=24&seed=pinch");
    await game.until(async () => (await game.screen()) === "playing");
    const session = await context.newCDPSession(game.page);
    async function gesture(...moments) {
      for (const [index, fingers] of [...moments, []].entries()) {
        const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        });
      }
    }
    const selected = game.page.locator("[aria-selected=true]");
    const small = await cellSize(game);
    await gesture(
      [
        [160, 400],
        [230, 400],
      ],
      [
        [130, 400],
        [260, 400],
      ],
      [
        [90, 400],
        [300, 400],
      ],
    );
    expect(await cellSize(game)).toBeGreaterThan(small * 2.5);
    const left = (await game.page.getByRole("grid").boundingBox()).x;
    await gesture([[200, 400]], [[240, 400]], [[280, 400]]);
    expect((await game.page.getByRole("grid").boundingBox()).x).toBeCloseTo(left + 80, -1);
    await expect(selected).toHaveCount(0);
    await tap(game, [at(12, 10)]);
    await expect(game.cell(at(12, 10))).toHaveAttribute("aria-selected", "true");
    expect(await game.page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
    await game.button("Pause").tap();
    await game.expectScreen("paused");
  });

  test("Back steps out through the pause and the menu, and a double tap presses once", async ({ game }) => {
    await game.open();
    const { x, y } = await game.button("Start").boundingBox();
    await game.page.mouse.dblclick(x + 40, y + 20);
    await game.expectScreen("modes");
    await game.button("Easy").tap();
    await game.removePairs(1);
    for (const screen of ["paused", "menu"]) {
      await game.page.evaluate(() => history.back());
      await game.expectScreen(screen);
    }
    await expect(game.button("Continue")).toBeVisible();
  });

  test("without fullscreen, its button gives way to a tip on installing", async ({ game }) => {
    await game.page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
    await game.open();
    await expect(game.button("Fullscreen")).toHaveCount(0);
    await game.press("Install");
    await expect(game.dialog).toContainText("Add to Home Screen");
  });
});

test("the wheel zooms a large board", async ({ game }) => {
  await game.open("?mode=custom&rows=20&cols=20&seed=wheel");
  await game.until(async () => (await game.screen()) === "playing");
  const small = await cellSize(game);
  await game.page.mouse.move(400, 250);
  await game.page.mouse.wheel(0, -400);
  await expect.poll(() => cellSize(game)).toBe(small * 2);
});

/** Steps up the left side of a page. */
async function climbTo(game, send, name) {
  await game.loaded();
  const arrived = () => game.button(name).evaluate((button) => button === document.activeElement);
  for (let step = 0; step < 12 && !(await arrived()); step++) await send(step % 2 === 0 ? "up" : "left");
  await expect(game.button(name)).toBeFocused();
}

test("a game is finished by keyboard alone, from the menu", async ({ game }) => {
  const send = keyboardOf(game);
  await game.open();
  await game.page.keyboard.press("Enter");
  await climbTo(game, send, "Challenge");
  for (const intent of ["right", "right", "right", "select"]) await send(intent);
  await game.expectScreen("versus");
  await game.page.keyboard.press("Escape");
  for (const intent of ["left", "left", "left", "down"]) await send(intent);
  await expect(game.button("Play online")).toBeFocused();
  await send("up");
  for (const screen of ["map", "level", "playing"]) {
    await game.page.keyboard.press("Enter");
    await game.expectScreen(screen);
  }
  await clearByCursor(game, send);
  await game.expectScreen("won");
});

test("keys are rebound, and the down arrow can ask for a hint", async ({ game }) => {
  await game.open("?mode=classic&seed=keys");
  await game.press("Pause", "Settings", "Change keys", "Shuffle");
  await game.page.keyboard.press("Enter");
  await expect(game.alert).toContainText("reserved");
  await game.page.keyboard.press("q");
  await game.page.getByRole("radio", { name: "Hint" }).click();
  await game.page.reload();
  await game.press("How to play");
  await expect(game.dialog).toContainText("Hint↓HShuffleQ");
  await game.press("Back", "Resume");
  for (const key of ["r", "ArrowDown", "q"]) await game.page.keyboard.press(key);
  expect(await game.state()).toMatchObject({ hints: 2, shuffles: 2 });
});

test("a key is rebound where a click gives no focus, a swap is told of, and keys bear their own labels", async ({
  game,
}) => {
  // As in Safari, the browser knows no layout, and pressing a button does not focus it.
  await game.page.addInitScript(() => {
    Object.defineProperty(navigator, "keyboard", { value: undefined });
    addEventListener("mousedown", (event) => event.preventDefault());
  });
  await game.open();
  await game.press("Settings", "Change keys", "Shuffle");
  await game.page.keyboard.press("h");
  await expect(game.dialog.getByRole("status")).toHaveText(/^H was in use for “Hint”.* is now on R\.$/);
  await game.press("Bomb");
  await game.page.locator(":focus").dispatchEvent("keydown", { code: "Semicolon", key: "ö" });
  await game.page.reload();
  await game.press("How to play");
  await expect(game.dialog).toContainText("HintRShuffleHBombÖ");
});

test("keys are named by the layout that the browser reports", async ({ game }) => {
  await game.page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: "z", KeyA: "q" }));
  });
  await game.open();
  await game.press("How to play");
  await expect(game.dialog).toContainText("Move up↑ZMove left←Q");
});

test("Zen is finished without sight, by what a screen reader is told", async ({ game }) => {
  await game.open("?mode=zen&rows=4&cols=4&kinds=4&seed=listen");
  const underCursor = async () => {
    const id = await game.page.getByRole("grid").getAttribute("aria-activedescendant");
    return game.page.locator(`#${id}`).getAttribute("aria-label");
  };
  const [face] = (await underCursor()).split(",");
  await game.page.keyboard.press("n");
  expect(await underCursor()).toMatch(new RegExp(`^${face}, (?!row 1, column 1$)`));
  for (let pair = 1; pair <= 8; pair++) {
    await game.page.keyboard.press("h");
    await expect(game.page.getByRole("status")).toContainText(`Hint: ${await underCursor()}, and`);
    for (const key of ["Enter", "n", "Enter"]) await game.page.keyboard.press(key);
    if (pair < 8) await expect(game.page.getByRole("status")).toContainText(`Matched. Combo ${pair}`);
  }
  await expect(game.page.getByRole("dialog", { name: "Cleared!" })).toBeFocused();
});

test("a simulated gamepad goes through the menus and a game, and unplugging it pauses", async ({ game }) => {
  const send = await gamepadOf(game);
  await game.open();
  await game.page.evaluate(() => window.pad.axes.splice(1, 1, 1));
  await game.wait(20);
  await game.page.evaluate(() => window.pad.axes.fill(0));
  await game.wait(20);
  await expect(game.button("Daily")).toBeFocused();
  for (const intent of ["down", "select", "back", "up", "up", "select"]) await send(intent);
  await climbTo(game, send, "Challenge");
  for (const screen of ["map", "level", "playing"]) {
    await send("select");
    await game.expectScreen(screen);
  }

  await game.page.evaluate(() => Object.assign(window.pad, { connected: false }).connected);
  await game.wait(20);
  await game.expectScreen("paused");
  await game.page.evaluate(() => Object.assign(window.pad, { connected: true }).connected);
  await send("start");
  await clearByCursor(game, send);
  await game.expectScreen("won");
  for (const intent of ["back", "down", "select"]) await send(intent);
  await game.expectScreen("won");
  await game.wait(800);
  for (const intent of ["down", "select"]) await send(intent);
  await game.expectScreen("playing");
  await expect(game.page.getByText("Level 2")).toBeVisible();
});
