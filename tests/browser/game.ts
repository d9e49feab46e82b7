// The browser tests' fixtures: the built game, and a player in front of it.
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Player } from "../../scripts/player.ts";
import { stamp } from "../../src/formats/format.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../src/formats/settings.ts";

export { expect };

export const NOON = new Date("2026-03-11T12:00:00");

export class Tester extends Player {
  constructor(
    page: Page,
    readonly site: string,
  ) {
    super(page);
  }

  /** From now on, time passes only in `wait`. Holds for every page of the browser context. */
  async holdTime(now = NOON) {
    await this.page.clock.install({ time: now.getTime() - 60_000 });
    await this.page.clock.pauseAt(now);
  }

  async open(address = "") {
    await this.page.goto(this.site + address);
    await expect(this.page.locator("body")).toHaveAttribute("data-screen", /^(?!dealing|preparing)/);
  }

  /** Waits until a game that has just been opened has its faces. */
  prepared() {
    return this.page.locator("body:not([data-screen=dealing], [data-screen=preparing])").waitFor({ state: "attached" });
  }

  /** Waits for the download of a page, or of the screen for two boards. */
  async loaded() {
    await this.page
      .locator("main:has(.game, .page):not(:has(.page:empty, .strip:empty, .lesson p:empty, .preparing))")
      .waitFor({ state: "attached" });
  }

  openBoard(board: string, more = "") {
    return this.open(`?mode=custom&board=${encodeURIComponent(board)}${more}`);
  }

  /** Jumps ahead, and draws one frame there. */
  wait(ms: number) {
    return this.page.clock.fastForward(ms);
  }

  /** For work that needs both real time and the page's timers. */
  async until(holds: () => Promise<boolean>, stepMs = 50) {
    await expect.poll(() => this.wait(stepMs).then(holds), { intervals: [20] }).toBe(true);
  }

  async press(...names: string[]) {
    for (const name of names) {
      await this.button(name).click();
      await this.prepared();
    }
  }

  /** Through the page's own click, since waiting for each button to hold still would treble a tour's time. */
  async pressAtOnce(...names: string[]) {
    for (const name of names) await this.button(name).first().dispatchEvent("click");
  }

  expectScreen(name: string) {
    return expect(this.page.locator("body")).toHaveAttribute("data-screen", name);
  }

  get rival() {
    return new Player(this.page, 1);
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  /** Stores a passed level for each number up to `last`, as docs/formats.md describes. */
  async passLevels(last: number) {
    await this.open();
    await this.page.evaluate((count) => {
      for (let number = 1; number <= count; number++) {
        const id = `level-${number}`;
        const figures = { playedMs: 60_000, rankedMs: 60_000, score: 1000, bestCombo: 3, pairs: 20, relaxed: false };
        const game = { mode: "challenge", level: null, challenge: { number, stars: 1 }, date: null, won: true };
        const result = { format: "lianliankan-result", version: 1, id, at: number, name: null, ...game, ...figures };
        localStorage.setItem(`lianliankan.result.${id}`, JSON.stringify(result));
      }
    }, last);
  }

  async state() {
    const values = await this.page
      .locator("[data-hud]")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.hud, Number(dataset.value)]));
    return { board: await this.board(), ...Object.fromEntries(values) };
  }
}

export const at = (row: number, col: number) => ({ row, col });

/** The renderer runs as usual, but the canvas stays blank. Without a GPU, its pixels are most of a test's work. */
export function dropDrawCalls(context: BrowserContext) {
  return context.addInitScript(() => {
    window.dropsDrawCalls = true;
    for (const name of ["drawArrays", "drawArraysInstanced", "drawElementsInstanced"])
      WebGL2RenderingContext.prototype[name] = () => {};
  });
}

export const test = base.extend<
  { realTime: boolean; picture: boolean; newcomer: boolean; game: Tester; stranger: (now?: Date) => Promise<Tester> },
  { site: string }
>({
  realTime: [false, { option: true }],
  // A test that looks at the canvas asks for its picture.
  picture: [false, { option: true }],
  // Start takes a newcomer to the first level. In most tests the player has been there, and gets the choice of modes.
  newcomer: [false, { option: true }],
  storageState: async ({ site, newcomer }, use) => {
    const value = JSON.stringify(stamp(SETTINGS, { ...DEFAULT_SETTINGS, welcomed: true }));
    const localStorage = newcomer ? [] : [{ name: "lianliankan.settings.current", value }];
    await use({ cookies: [], origins: [{ origin: new URL(site).origin, localStorage }] });
  },
  // Animated panels make every click wait. The tests of the picture turn motion on again.
  reducedMotion: "reduce",
  site: [process.env.SITE_URL ?? "", { scope: "worker" }],
  game: async ({ page, context, site, realTime, picture }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site)) faults.push(`Asked for ${request.url()}`);
    });
    if (!picture) await dropDrawCalls(context);
    const game = new Tester(page, site);
    if (!realTime) await game.holdTime();
    await use(game);
    expect(faults).toEqual([]);
  },
  /** Someone with a fresh profile. */
  stranger: async ({ browser, site, viewport, picture }, use) => {
    const context = await browser.newContext({
      viewport,
      reducedMotion: "reduce",
      serviceWorkers: "block",
      storageState: undefined,
    });
    if (!picture) await dropDrawCalls(context);
    await use(async (now) => {
      const other = new Tester(await context.newPage(), site);
      await other.holdTime(now);
      return other;
    });
    await context.close();
  },
});
