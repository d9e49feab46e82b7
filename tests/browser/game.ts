// The browser tests' fixtures: the built game, and a player in front of it.
import { test as base, expect, type Page } from "@playwright/test";
import { Player } from "../../scripts/player.ts";
import { serveBuild } from "../../scripts/serve.ts";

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
  async holdTime() {
    await this.page.clock.install({ time: NOON.getTime() - 60_000 });
    await this.page.clock.pauseAt(NOON);
  }

  async open(address = "") {
    await this.page.goto(this.site + address);
    await expect(this.page.locator("body")).toHaveAttribute("data-screen");
  }

  openBoard(board: string, more = "") {
    return this.open(`?mode=custom&board=${encodeURIComponent(board)}${more}`);
  }

  /** Jumps ahead, and draws one frame there. */
  wait(ms: number) {
    return this.page.clock.fastForward(ms);
  }

  /** For work that needs both real time and the page's timers. */
  async until(holds: () => Promise<boolean>) {
    await expect.poll(() => this.wait(50).then(holds), { intervals: [20] }).toBe(true);
  }

  async press(...names: string[]) {
    for (const name of names) await this.button(name).click();
  }

  expectScreen(name: string) {
    return expect(this.page.locator("body")).toHaveAttribute("data-screen", name);
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  async state() {
    const values = ["score", "combo", "time", "pairs", "hints", "shuffles"].map(async (name) => [
      name,
      await this.hud(name),
    ]);
    return { board: await this.board(), ...Object.fromEntries(await Promise.all(values)) };
  }
}

export const at = (row: number, col: number) => ({ row, col });

export const test = base.extend<{ realTime: boolean; game: Tester; stranger: () => Promise<Tester> }, { site: string }>(
  {
    realTime: [false, { option: true }],
    site: [
      // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const site = await serveBuild();
        await use(site.url);
        await site.close();
      },
      { scope: "worker" },
    ],
    game: async ({ page, context, site, realTime }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("request", (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(site)) faults.push(`Asked for ${request.url()}`);
      });
      const game = new Tester(page, site);
      if (!realTime) await game.holdTime();
      await use(game);
      expect(faults).toEqual([]);
    },
    /** Someone with a fresh profile. */
    stranger: async ({ browser, site, viewport }, use) => {
      const context = await browser.newContext({ viewport });
      await use(async () => {
        const other = new Tester(await context.newPage(), site);
        await other.holdTime();
        return other;
      });
      await context.close();
    },
  },
);
