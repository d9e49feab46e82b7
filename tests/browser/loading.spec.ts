// What it takes to get a board up: the download, and the work on the page.
import { gzipSync } from "node:zlib";
import { translatorFor } from "../../scripts/locales.ts";
import { expect, test } from "./game.ts";

test.use({ realTime: true });

test.describe("a newcomer's first board takes at most 175 kB, in the languages with the most bytes", () => {
  test.use({ newcomer: true });

  for (const [way, language, link] of [
    ["through the menu", "fr", ""],
    ["through the menu", "ru", ""],
    ["by a link", "ru", "&mode=classic"],
  ]) {
    test(`${way}, in ${language}`, async ({ game }) => {
      const responses = new Map();
      game.page.on(
        "response",
        (response) => response.url().startsWith(game.site) && responses.set(response.url(), response),
      );
      await game.open(`?lang=${language}${link}`);
      await game.page.waitForLoadState("networkidle");
      // A real press would fetch the sound too, which play does not wait for.
      if (!link) await game.pressAtOnce(translatorFor(language)("buttons.start"));
      await game.expectScreen("playing");
      await expect(game.page.locator("[data-face]").first()).toBeAttached();
      let bytes = 0;
      for (const response of responses.values()) bytes += gzipSync(await response.body()).length;
      expect([...responses.keys()].join()).toMatch(/animals.*json/);
      expect(bytes).toBeLessThanOrEqual(175_000);
    });
  }
});

test("the logo and a sign of progress are shown until the script has a screen, whose menu has the logo too", async ({
  game,
}) => {
  const script = new Promise((hold) => void game.page.route(/index-.*\.js$/, hold));
  await game.page.goto(game.site, { waitUntil: "commit" });
  const [logo, progress] = ["img", "progressbar"].map((role) => game.page.getByRole(role));
  await expect(logo).toBeVisible();
  await expect(progress).toBeVisible();
  await (await script).continue();
  await game.expectScreen("menu");
  await expect(progress).toBeHidden();
  await expect(game.page.locator("h1 img")).toHaveAttribute("src", /^data:image\/svg/);
});

test("a link's logo stays until its faces are there, and a long wait then offers to reload", async ({ game }) => {
  const theme = new Promise((hold) => void game.page.route(/animals-.*\.json$/, hold));
  await game.page.goto(`${game.site}?mode=classic`, { waitUntil: "commit" });
  await game.expectScreen("preparing");
  const logo = game.page.locator(".opening img");
  await expect(logo).toBeVisible();
  await game.button("Reload").click({ trial: true });
  await (await theme).continue();
  await game.expectScreen("playing");
  await expect(game.page.locator(".opening")).toBeHidden();
  await expect(game.page.locator("body > canvas")).toBeVisible();
});

test("while a link waits for a download, the game asks for no frames", async ({ game }) => {
  const download = new Promise((hold) => void game.page.route(/extras-.*\.js$/, hold));
  await game.page.goto(`${game.site}?mode=versus`, { waitUntil: "commit" });
  const route = await download;
  const asked = await game.page.evaluate(async () => {
    const [frame, asked] = [requestAnimationFrame, []];
    await new Promise(frame);
    window.requestAnimationFrame = (callback) => asked.push(frame(callback));
    for (let count = 0; count < 10; count++) await new Promise(frame);
    window.requestAnimationFrame = frame;
    return asked.length;
  });
  expect(asked).toBe(0);
  await route.continue();
  await game.expectScreen("playing");
});

test("a large board's grid is laid in steps behind the logo, and is whole when play starts", async ({ game }) => {
  await game.page.addInitScript(() => {
    window.seen = [];
    new MutationObserver(() => {
      const cells = document.querySelectorAll("[role=gridcell][data-face]").length;
      const logo = document.querySelector(".opening img")?.checkVisibility();
      window.seen.push({ cells, screen: document.body?.dataset.screen, logo });
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-screen"] });
  });
  await game.open("?mode=custom&rows=40&cols=40&seed=steps");
  await game.expectScreen("playing");
  const seen = await game.page.evaluate(() => window.seen);
  const counts = [0, ...seen.map(({ cells }) => cells)];
  expect(Math.max(...seen.map(({ cells }, index) => cells - counts[index]))).toBeLessThanOrEqual(200);
  expect(seen.find(({ screen }) => screen === "playing").cells).toBe(1600);
  expect(new Set(seen.filter(({ screen }) => screen === "dealing").map(({ logo }) => logo))).toEqual(new Set([true]));
  await expect(game.grid).toBeFocused();
});

test("a change of screen does not restyle the board's cells", async ({ game, browser }) => {
  await game.open("?mode=classic");
  await game.expectScreen("playing");
  await game.page.evaluate(() => document.fonts.ready.then(() => document.body.offsetWidth));
  await browser.startTracing(game.page, { categories: ["devtools.timeline"] });
  await game.page.evaluate(() => {
    document.body.dataset.screen = "paused";
    document.body.append(document.createElement("p"));
    return document.body.offsetWidth;
  });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount);
  expect(restyled.length).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(await game.page.getByRole("gridcell").count());
});

test("going back while the grid is laid pauses the new game", async ({ game }) => {
  await game.page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[role=gridcell]")) return;
      observer.disconnect();
      document.querySelector(".page button").click();
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  await game.open("?mode=custom&rows=30&cols=30&seed=steps");
  await game.expectScreen("paused");
  await expect(game.page.locator("[role=gridcell]:not([data-face])")).toHaveCount(900);
  await game.press("Resume");
  await expect(game.page.locator("[role=gridcell][data-face]")).toHaveCount(900);
});

test("each feature is downloaded when it is opened, and the result at the first press", async ({ game }) => {
  const fetched = [];
  game.page.on("request", (request) => fetched.push(...(request.url().match(/\w+(?=-pages?-.*\.js$)/) ?? [])));
  await game.open();
  await game.press("Start");
  await expect.poll(() => fetched.sort()).toEqual(["results", "start"]);
  for (const name of ["Challenge", "Versus", "Custom", "Board editor"]) await game.press(name, "Back");
  await game.press("Back", "Records", "Back", "Settings", "Back");
  expect(fetched).toEqual(["results", "start", "campaign", "versus", "custom", "editor", "records", "settings"]);
});

test("while a page is downloaded over a game, the screen does not claim to be in play", async ({ game }) => {
  const download = new Promise((hold) => void game.page.route(/records-page.*\.js$/, hold));
  await game.open("?mode=classic");
  await game.press("Leaderboard");
  await game.expectScreen("loading");
  await (await download).continue();
  await game.expectScreen("records");
});

test("going back from a page that is still being downloaded returns the focus", async ({ game }) => {
  await game.page.route(/settings-pages/, () => {});
  await game.open();
  await game.press("Settings");
  await game.expectScreen("loading");
  await game.page.keyboard.press("Escape");
  await expect(game.button("Settings")).toBeFocused();
});

test("a link whose rules can't be downloaded says so, and its game starts on the next try", async ({ game }) => {
  await game.page.route(/extras-.*\.js$/, (route) => route.abort(), { times: 1 });
  await game.open("?mode=push");
  await expect(game.alert).toContainText("could not be loaded");
  await game.press("Start", "Push");
  await game.expectScreen("playing");
});
