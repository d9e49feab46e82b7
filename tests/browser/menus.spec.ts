import { expect, test } from "./game.ts";

test("every page has a way back, which returns the focus", async ({ game }) => {
  await game.open();
  for (const name of ["Settings", "Records", "How to play", "Start"]) {
    await game.press(name, "Back");
    await game.expectScreen("menu");
    await expect(game.button(name)).toBeFocused();
  }
  await game.press("Start");
  for (const name of ["Zen", "Custom", "Board editor"]) {
    await game.press(name);
    await game.page.keyboard.press("Escape");
    await game.expectScreen("modes");
  }
});

test("Custom names a bad value at once, keeps the rest, and plays a good one", async ({ game }) => {
  await game.open();
  await game.press("Start", "Custom");
  const field = (name) => game.page.getByLabel(name, { exact: true });
  await field("Columns").fill("3");
  await field("Time (s)").fill("45");
  await field("Rows").fill("10000");
  await expect(game.alert).toContainText("rows must be a whole number from 1 to 40, not “10000”");
  await game.press("Start");
  await game.expectScreen("custom");
  await field("Rows").fill("３");
  await field("Faces").fill("5");
  await expect(game.alert).toContainText("5 were asked for");
  await field("Faces").fill("2");
  await field("Slide right").click();
  await game.press("Start");
  expect(await game.board()).toMatch(/^[ab]{3}\/[ab]{3}\/\.[ab]{2}$/);
  expect(await game.hud("time")).toBe(45);
  await expect(game.page.getByRole("img", { name: "Slide right" })).toBeVisible();
});

test("a bad link gets a message that names the value, then the menu", async ({ game }) => {
  for (const [query, message] of [
    ["mode=custom&rows=0", /rows .* not “0”/],
    ["mode=custom&rows=10000", /rows .* not “10000”/],
    ["mode=custom&rows=2&cols=2&kinds=3", /faces .* 3 were asked for/],
    ["mode=custom&shift=sideways", /Unknown shift “sideways”/],
    ["mode=custom&board=aab", /“b” has an odd count/],
    ["mode=<b>x</b>", /Unknown mode “<b>x<\/b>”/],
    ["mode=classic&theme=neon", /Unknown theme “neon”/],
    ["mode=classic&level=9&lang=zh-Hans", /未知的难度（level）“9”/],
  ]) {
    await game.open(`?${query}`);
    await expect(game.alert).toHaveText(message);
    await game.expectScreen("menu");
  }
  await game.press("开始游戏");
  await expect(game.alert).toHaveCount(0);
});

test("a link opens as a chat delivers it, again after a reload, and a doubtful seed is named", async ({ game }) => {
  await game.open("?Mode=Custom&amp;lang=en-GB&amp;board=a#a/b#b).");
  await game.expectScreen("playing");
  await expect(game.page.locator("[data-cell=wall]")).toHaveCount(2);
  await game.open("?Mode=Custom&amp;lang=en-GB&amp;board=a##a/b##b");
  await expect(game.page.locator("[data-cell=wall]")).toHaveCount(4);
  await game.press("Pause", "Settings");
  await game.page.getByRole("radio", { name: "简体中文" }).click();
  await game.page.reload();
  await expect(game.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(game.page.locator("[data-cell=wall]")).toHaveCount(4);
  await expect(game.alert).toHaveCount(0);
  await game.open("?lang=en&mode=classic&seed=v1.");
  await game.expectScreen("playing");
  await expect(game.alert).toContainText("seed ends in “.”");
});

test("without WebGL2 the page says so, and what to try", async ({ game }) => {
  await game.page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await game.open("?mode=classic");
  await expect(game.alert).toContainText(/needs WebGL2.*hardware acceleration/);
  await game.expectScreen("unsupported");
});

test.describe("in a browser from Taiwan", () => {
  test.use({ locale: "zh-TW" });

  test("the language is the browser's until Settings changes it", async ({ game }) => {
    await game.openBoard("aa");
    await expect(game.page.getByRole("gridcell").first()).toHaveAccessibleName("貓熊，第 1 列第 1 欄");
    await game.press("暫停", "遊戲設定");
    await game.page.getByLabel("简体中文").click();
    await game.open();
    await expect(game.button("开始游戏")).toBeVisible();
    await expect(game.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});

test("the first board's strip covers no tile, and is shown only once", async ({ game }) => {
  await game.open("?mode=classic");
  const strip = game.page.getByRole("complementary");
  await expect(strip.getByRole("listitem")).toHaveText([
    /Straight/,
    /One turn/,
    /Two turns/,
    /Round the edge/,
    /combo/,
  ]);
  const board = await game.page.getByRole("grid").boundingBox();
  expect((await strip.boundingBox()).y).toBeGreaterThan(board.y + board.height);
  await game.removePairs(1);
  expect(await game.page.getByRole("grid").boundingBox()).toEqual(board);
  await game.press("Got it");
  await expect(strip).toHaveCount(0);
  await game.press("Pause", "Restart", "Restart");
  await expect(strip).toHaveCount(0);
});

test("fullscreen comes by button and by F, and Exit leaves it with a farewell", async ({ game }) => {
  await game.page.addInitScript(() => {
    window.close = () => document.body.setAttribute("data-closed", "");
  });
  await game.open();
  const expectFullscreen = (on) => expect.poll(() => game.page.evaluate(() => !!document.fullscreenElement)).toBe(on);
  await game.page.keyboard.press("f");
  await expectFullscreen(true);
  await game.page.keyboard.press("f");
  await expectFullscreen(false);
  await game.press("Fullscreen");
  await expectFullscreen(true);
  await game.press("Exit");
  await expectFullscreen(false);
  await expect(game.dialog).toContainText("Until next time");
  await game.wait(3000);
  await expect(game.page.locator("body")).toHaveAttribute("data-closed");
});

test("a slow player is offered Relaxed combos, which give 4 s and mark the score", async ({ game }) => {
  await game.open("?mode=classic&seed=slow");
  async function playSlowly(pairs) {
    for (let pair = 0; pair < pairs; pair++) {
      await game.wait(3000);
      await game.removePairs(1);
    }
  }
  await playSlowly(6);
  await game.expectScreen("playing");
  expect(await game.hud("combo")).toBe(1);
  await game.wait(3000);
  await game.press("Pause", "Turn on", "Resume");
  await playSlowly(3);
  expect(await game.hud("combo")).toBe(3);
  await expect(game.page.locator("[data-hud=score]")).toContainText("120 ◇");
});

test("sound loads at the first gesture, and the game plays on without it", async ({ game }) => {
  let asked = 0;
  await game.page.route(/\/device-.*\.js/, (route) => {
    asked++;
    return route.abort();
  });
  await game.openBoard("aabb");
  await game.wait(1000);
  expect(asked).toBe(0);
  await game.clearBoard();
  await game.expectScreen("won");
  await expect.poll(() => asked).toBeGreaterThan(0);
});

test("a language chosen in Settings outlives the link's, and following a link again starts it afresh", async ({
  game,
}) => {
  const link = "?mode=classic&seed=again&lang=zh-Hant";
  await game.open(link);
  await game.open(link);
  await game.expectScreen("playing");
  await game.press("暫停", "遊戲設定");
  await game.page.getByRole("radio", { name: "English", exact: true }).click();
  await game.page.reload();
  await expect(game.button("Resume")).toBeVisible();
});

test("a language or a page that can't be downloaded is told of, and the game plays on", async ({ game }) => {
  await game.page.route(/assets\/(zh-Hans|settings-pages)/, (route) => route.abort());
  await game.open("?lang=zh-Hans");
  await expect(game.alert).toContainText("could not be loaded");
  await game.press("Close", "Settings");
  await expect(game.alert).toContainText("could not be loaded");
  await game.press("Start", "Easy");
  await game.expectScreen("playing");
});

test("a link goes straight to its board, and fetches no other page or language", async ({ game }) => {
  const fetched = [];
  game.page.on("request", (request) => fetched.push(request.url()));
  await game.open("?mode=classic");
  expect(await game.screen()).toBe("playing");
  const onDemand = ["settings-pages", "zh-Hans", "zh-Hant"];
  const loaded = () => onDemand.filter((name) => fetched.some((url) => url.includes(`/${name}`)));
  expect(loaded()).toEqual([]);

  // Asking for each shows that the build still gives its files these names.
  await game.press("Pause", "Main menu", "Settings");
  for (const language of ["简体中文", "繁體中文"]) await game.page.getByLabel(language).click();
  await expect.poll(loaded).toEqual(onDemand);
});
