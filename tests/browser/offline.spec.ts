// The service worker, on a host that really goes down and really publishes a new version.
import type { Page } from "@playwright/test";
import { THEME_NAMES } from "../../src/content/themes.ts";
import { startHost } from "../install/host.ts";
import { test as base, dropDrawCalls, expect, Tester } from "./game.ts";

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ site }, use) => {
    const host = await startHost(site);
    await use(host);
    host.close();
  },
  game: async ({ page, context, host }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(host.url)) faults.push(`Asked for ${request.url()}`);
    });
    await dropDrawCalls(context);
    const game = new Tester(page, host.url);
    await game.holdTime();
    await use(game);
    expect(faults).toEqual([]);
  },
});

test.use({ serviceWorkers: "allow" });

const kept = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

/** The first click loads the sound. */
async function winWithSound(game: Tester) {
  const sound = game.page.waitForResponse(/\/device-/);
  await game.clearBoard();
  await game.expectScreen("won");
  expect((await sound).status()).toBe(200);
}

test("caching waits for the first board, and then every theme and the sound work offline", async ({ game, host }) => {
  await game.open();
  await game.wait(60_000);
  const devtools = await game.page.context().newCDPSession(game.page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: host.url, scope: host.url });
  expect(host.asked.filter((path) => path.includes("/sw.js"))).toEqual([]);

  await game.openBoard("aabb");
  await kept(game.page);
  const languages = host.asked.flatMap((path) => /([\w-]+)\.words-/.exec(path)?.[1] ?? []);
  expect(new Set(languages)).toEqual(new Set(["en"]));
  host.down = true;
  await expect(game.page.evaluate(() => fetch("LICENSE"))).rejects.toThrow("Failed to fetch");

  const firstTiles = new Set();
  for (const theme of THEME_NAMES) {
    const faces = game.page.waitForResponse(new RegExp(`/${theme}-.*json$`));
    await game.openBoard("abba", `&theme=${theme}`);
    firstTiles.add((await (await faces).json()).faces[0].id);
  }
  expect(firstTiles.size).toBe(THEME_NAMES.length);
  await winWithSound(game);
  await expect(game.alert).toHaveCount(0);
});

test("an update leaves an open game alone, and applies once its tab has closed", async ({ game, host, context }) => {
  const script = (page: Page) => page.locator("script[type=module]").getAttribute("src");
  await game.openBoard("aabb");
  await kept(game.page);

  host.updated = true;
  const state = await game.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    window.next = registration.installing ?? registration.waiting;
    while (window.next.state === "installing") await new Promise((done) => (window.next.onstatechange = done));
    return window.next.state;
  });
  expect(state).toBe("installed");
  await winWithSound(game);
  expect(await game.page.evaluate(() => window.next.state)).toBe("installed");
  expect(await script(game.page)).not.toContain(".next.js");

  const [, next] = context.serviceWorkers();
  host.down = true;
  await game.page.close();
  await expect.poll(() => next.evaluate(() => self.serviceWorker.state)).toBe("activated");
  const later = new Tester(await context.newPage(), host.url);
  await later.open();
  expect(await script(later.page)).toContain(".next.js");
});
