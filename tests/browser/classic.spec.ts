import { at, expect, test } from "./game.ts";

test.describe("in real time", () => {
  test.use({ realTime: true, reducedMotion: "no-preference" });

  test("a Classic board is cleared from the menu with the mouse alone", async ({ game }) => {
    await game.open();
    await game.expectScreen("menu");
    await game.press("Start", "Start");
    await game.expectScreen("playing");
    expect(await game.state()).toMatchObject({ pairs: 72, time: 360, hints: 3, shuffles: 3, score: 0 });
    await game.clearBoard();
    await game.expectScreen("won");
    await game.press("Restart");
    await game.expectScreen("playing");
    expect(await game.state()).toMatchObject({ pairs: 72, time: 360, score: 0 });
  });

  test("a game is lost on time", async ({ game }) => {
    await game.open("?mode=custom&rows=2&cols=4&time=1");
    await game.click(at(0, 0));
    await game.expectScreen("lost");
    expect(await game.state()).toMatchObject({ time: 0, pairs: 4 });
  });
});

test("each level has its faces and its time, and a seed its board", async ({ game }) => {
  for (const [level, faces, time] of [
    ["easy", 15, 360],
    ["normal", 25, 330],
    ["hard", 35, 300],
  ]) {
    await game.open(`?mode=classic&level=${level}&seed=one`);
    const board = await game.board();
    expect(new Set(board.replaceAll("/", "")).size).toBe(faces);
    expect(await game.hud("time")).toBe(time);
    await game.open(`?seed=one&level=${level}&mode=classic`);
    expect(await game.board()).toBe(board);
  }
  await expect(game.page.getByText("Practice")).toBeVisible();
});

test("ten pairs clicked with no delay all go, and score 10 + 20 + …", async ({ game }) => {
  await game.open("?mode=classic&level=normal&seed=quick&festival=off");
  await game.removePairs(10);
  expect(await game.state()).toMatchObject({ pairs: 62, combo: 10, score: 550, time: 340 });
  await game.wait(2000);
  await game.removePairs(1);
  expect(await game.hud("combo")).toBe(11);
  await game.wait(2050);
  expect(await game.hud("combo")).toBe(0);
});

for (const board of ["ab/ba", "#aa/a#a", "a#/#a"]) {
  test(`${board} can be finished`, async ({ game }) => {
    await game.openBoard(board);
    if (board === "#aa/a#a") await game.click(at(0, 2), at(1, 2));
    await expect(game.page.getByRole("status")).toContainText(board === "ab/ba" ? "shuffled" : "Free link");
    await game.clearBoard();
    await game.expectScreen("won");
  });
}

test("the clock starts at the first press, and a pause stops it and hides the faces", async ({ game }) => {
  await game.open("?mode=classic&seed=pause");
  await game.wait(5000);
  const board = await game.board();
  await game.click(at(0, 0));
  await game.wait(3000);
  expect(await game.hud("time")).toBe(357);

  const toolbarButton = await game.button("Pause").boundingBox();
  await game.press("Pause");
  await game.expectScreen("paused");
  await expect(game.page.locator("[data-face]")).toHaveCount(0);
  await expect(game.cell(at(0, 0))).toHaveAttribute("aria-label", "Covered tile, row 1, column 1");
  await expect(game.button("Hint")).toHaveCount(0);
  await game.click(at(8, 0));
  await game.press("Settings");
  await game.wait(60_000);
  await game.press("Back");
  expect(await game.hud("time")).toBe(357);

  // The toolbar's own button has turned into Resume.
  await game.page.mouse.click(toolbarButton.x + 10, toolbarButton.y + 10);
  await game.expectScreen("playing");
  expect(await game.board()).toBe(board);
  await expect(game.cell(at(0, 0))).toHaveAttribute("aria-selected", "true");
  await game.wait(1000);
  expect(await game.hud("time")).toBe(356);
});

test("a hidden tab pauses", async ({ game }) => {
  await game.open("?mode=classic");
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.expectScreen("paused");
});

test("Restart deals anew with a fresh clock, and the pause changes the level", async ({ game }) => {
  await game.open("?mode=classic&seed=again");
  const first = await game.board();
  await game.removePairs(2);
  await game.wait(9000);
  await game.press("Restart", "Keep playing");
  expect(await game.hud("pairs")).toBe(70);
  await game.press("Restart", "Restart");
  expect(await game.state()).toMatchObject({ pairs: 72, time: 360, score: 0 });
  expect(await game.board()).not.toBe(first);
  await game.press("Pause", "Hard");
  expect(await game.hud("time")).toBe(300);
  await game.press("Pause", "Main menu", "Start");
  await expect(game.button("Start")).toContainText("Classic · Hard");
  await expect(game.button("Start")).toBeFocused();
});

test("a hint is a real move and is paid for once; a shuffle keeps the tiles", async ({ game }) => {
  await game.open("?mode=classic&level=hard&seed=items");
  await expect(game.button("Hint")).toHaveAccessibleName(/3 left, adds 10 s/);
  await game.press("Hint");
  await game.until(async () => (await game.hud("hints")) === 2);
  const said = await game.page.getByRole("status").textContent();
  await game.press("Hint");
  expect(await game.hud("hints")).toBe(2);
  await game.click(...[...said.matchAll(/row (\d+), column (\d+)/g)].map(([, row, col]) => at(row - 1, col - 1)));
  expect(await game.hud("pairs")).toBe(71);

  const before = await game.board();
  await game.press("Shuffle");
  const after = await game.board();
  expect(after).not.toBe(before);
  expect([...after].sort()).toEqual([...before].sort());
  expect(after.replace(/\w/g, "?")).toBe(before.replace(/\w/g, "?"));
  expect(await game.hud("shuffles")).toBe(2);
});

test("presses select, refuse with a reason, and clear", async ({ game }) => {
  await game.openBoard("ab.#/ccdd/.eba/..e.");
  const selected = game.page.locator("[aria-selected=true]");
  const [first] = await game.centres([at(0, 0)]);
  await game.page.mouse.move(first.x, first.y);
  await game.page.mouse.down();
  await expect(selected).toHaveId("cell-0-0");
  await game.page.mouse.up();
  await game.click(at(0, 0), at(0, 3));
  await expect(selected).toHaveId("cell-0-0");
  await game.click(at(2, 3));
  await expect(selected).toHaveId("cell-2-3");
  await expect(game.page.getByRole("status")).toContainText("needs 3 turns");
  await game.click(at(0, 2));
  await expect(selected).toHaveCount(0);

  await game.page.mouse.click(first.x, first.y, { button: "right" });
  await expect(game.page.getByRole("status")).toContainText("Panda: 2 on the board");
  await expect(selected).toHaveCount(0);
});

test("a sliding tile is picked where it is drawn", async ({ game }) => {
  await game.openBoard("bc/ac/ad/bd", "&shift=down");
  await game.wait(1500);
  await game.click(at(1, 0), at(2, 0));
  expect(await game.board()).toBe(".c/.c/bd/bd");
  await game.click(at(0, 0), at(3, 0));
  expect(await game.board()).toBe(".c/.c/.d/.d");
});

test("the keyboard moves a cursor and selects", async ({ game }) => {
  await game.openBoard("a.a/b.b");
  const grid = game.page.getByRole("grid");
  await expect(grid).toBeFocused();
  for (const key of ["Space", "ArrowRight", "ArrowRight", "ArrowRight"]) await game.page.keyboard.press(key);
  await expect(grid).toHaveAttribute("aria-activedescendant", "cell-0-2");
  for (const key of ["Enter", "s", "Space", "a", "a", "Space"]) await game.page.keyboard.press(key);
  await game.expectScreen("won");
});

test("the largest board is dealt and played", async ({ game }) => {
  await game.open("?mode=custom&rows=40&cols=40&kinds=40&seed=large");
  await game.until(async () => (await game.screen()) === "playing");
  await game.removePairs(2);
  expect(await game.hud("pairs")).toBe(798);
});
