// The game on a slow device, a bad connection and other browsers, each simulated in Chromium.
import { at, expect, test } from "./game.ts";
import { facesShown } from "./pixels.ts";

test("no press or countdown comes before the faces, which need neither a timer nor a frame", async ({ game }) => {
  await game.page.addInitScript(() => {
    const { decode } = HTMLImageElement.prototype;
    const allowed = new Promise((allow) => Object.assign(window, { allow }));
    HTMLImageElement.prototype.decode = function () {
      return allowed.then(() => decode.call(this));
    };
  });
  await game.page.goto(`${game.site}?mode=custom&board=aabb&time=60`);
  await expect(game.dialog).toContainText("Getting ready");
  const tile = await game.page.getByRole("gridcell").first().boundingBox();
  await game.page.mouse.click(tile.x + 9, tile.y + 9);
  await game.wait(5000);
  await game.page.evaluate(() => window.allow());
  await game.expectScreen("playing");
  await expect(game.grid).toBeFocused();
  await expect(game.page.locator("[aria-selected=true]")).toHaveCount(0);
  expect(await game.hud("time")).toBe(60);

  await game.page.goto(`${game.site}?mode=versus&opponent=easy`);
  await game.expectScreen("preparing");
  await game.wait(5000);
  await game.page.evaluate(() => window.allow());
  await game.expectScreen("countdown");
});

test("with no theme at all the game says why it waits, and starts when one arrives", async ({ game }) => {
  await game.page.route(/animals.*json/, (route) => route.abort(), { times: 1 });
  await game.page.goto(`${game.site}?mode=custom&board=aabb`);
  await expect(game.alert).toContainText("theme could not be loaded");
  await game.expectScreen("preparing");
  await game.wait(4000);
  await game.expectScreen("playing");
  await expect(game.alert).toHaveCount(0);
});

test.describe("with the picture", () => {
  test.use({ picture: true });

  test("one failed frame is passed over, and a run of them pauses with a word", async ({ stranger }) => {
    const game = await stranger();
    const failFrames = (count) =>
      game.page.evaluate((left) => {
        const gl = document.querySelector("canvas").getContext("webgl2");
        gl.isContextLost = () => {
          if (left-- > 0) throw new Error("A fault in a frame.");
          return false;
        };
      }, count);
    await game.openBoard("aabb");
    await failFrames(1);
    await facesShown(game);
    expect(await game.screen()).toBe("playing");

    await failFrames(1000);
    await game.until(async () => (await game.screen()) === "paused");
    await expect(game.alert).toContainText("could not draw");
    await game.button("Resume").click();
    await game.expectScreen("preparing");
    await failFrames(0);
    await game.press("Close");
    await game.expectScreen("playing");
  });
});

test("flat varyings come from the first vertex where the browser offers that", async ({ game }) => {
  await game.page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const offered = { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL: (to) => (window.provoking = to) };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? offered : getExtension.call(this, name);
    };
  });
  await game.openBoard("aa");
  expect(await game.page.evaluate(() => window.provoking)).toBe("first");
});

test("the page says in English and Chinese that the game did not load, or the browser is too old", async ({ game }) => {
  for (const files of [/index-.*js$/, /index-.*css$/]) {
    await game.page.route(files, (route) => route.abort(), { times: 1 });
    await game.open();
    await expect(game.alert).toHaveText(/could not be loaded.*加载失败/);
  }
  await game.press("Reload");
  await game.expectScreen("menu");
  await game.page.addInitScript(() => delete Array.prototype.findLast);
  await game.open("?mode=classic");
  await expect(game.alert).toHaveText(/too old.*Safari 15\.4, Chrome 97.*太旧/);
  await game.expectScreen("unsupported");
});

for (const [locale, words] of [
  ["pt-PT", /^Não foi possível carregar/],
  ["zh-HK", /^遊戲載入失敗/],
  ["it", /could not be loaded.*加载失败/],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    test("the page says in the nearest language that the game did not load", async ({ game }) => {
      await game.page.route(/index-.*\.js$/, (route) => route.abort());
      await game.open();
      await expect(game.alert).toHaveText(words);
    });
  });
}

test("with no language at all the page says that it did not load", async ({ stranger }) => {
  const game = await stranger();
  await game.page.route(/assets\/(en|zh-Hans)\.words/, (route) => route.abort());
  await game.open();
  await expect(game.alert).toHaveText(/could not be loaded.*加载失败/);
});

test("a language that failed is tried again, and its banner goes", async ({ game }) => {
  await game.page.route(/assets\/zh-Hans/, (route) => route.abort(), { times: 1 });
  await game.open("?lang=zh-Hans");
  await expect(game.alert).toContainText("language could not be loaded");
  await game.wait(4000);
  await expect(game.page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await expect(game.alert).toHaveCount(0);
});

test("a page whose styles failed to arrive has them on the next try, and holds up no other", async ({ game }) => {
  await game.page.route(/settings-pages.*css/, (route) => route.abort());
  await game.open();
  await game.press("Settings");
  await expect(game.alert).toContainText("could not be loaded");
  await game.press("Records");
  await game.expectScreen("records");
  await game.press("Back");
  await game.page.unrouteAll();
  const styles = game.page.waitForResponse(/settings-pages.*css/);
  await game.press("Settings");
  await game.expectScreen("settings");
  expect((await styles).status()).toBe(200);
});

test("when a new version has replaced its files, a game still has its result, and the rest a way on", async ({
  game,
}) => {
  await game.openBoard("aa");
  await game.page.route(/-pages?-/, (route) => route.fulfill({ status: 404 }));
  await game.click(at(0, 0), at(0, 1));
  await game.expectScreen("won");
  await expect(game.dialog).toContainText(`Score ${await game.hud("score")}`);
  await game.press("Restart");
  await game.expectScreen("playing");
  await game.press("Pause", "Settings");
  await expect(game.alert).toContainText("could not be loaded");
  await game.page.unrouteAll();
  await Promise.all([game.page.waitForEvent("load"), game.press("Reload")]);
  await game.press("Settings");
  await game.expectScreen("settings");
});

test.describe("in WeChat", () => {
  test.use({
    userAgent: "Mozilla/5.0 (iPhone) MicroMessenger/8.0",
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("with no service worker the game plays, and a backup is copied since it can't be downloaded", async ({
    game,
  }) => {
    await game.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await game.openBoard("aabb");
    await game.press("Pause", "Settings", "Export");
    await expect(game.alert).toContainText("WeChat does not allow downloads");
    await game.press("Copy the data");
    await game.button("Copied").waitFor();
    expect(JSON.parse(await game.page.evaluate(() => navigator.clipboard.readText())).saves).toHaveLength(1);
  });
});
