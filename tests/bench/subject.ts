// A page under measurement, with a player in front of it.
import type { CDPSession, Page } from "@playwright/test";
import { Player } from "../../scripts/player.ts";

export const FRAME_MS = 1000 / 60;

/** The dealing of the tiles is over by then. */
const DEAL_MS = 2000;

export class Subject extends Player {
  readonly session: CDPSession;
  readonly #site: string;

  constructor(page: Page, session: CDPSession, site: string) {
    super(page);
    this.session = session;
    this.#site = site;
  }

  /** Opens a link, giving up any unfinished game. */
  async open(query: string): Promise<void> {
    await this.page.goto(this.#site + query, { waitUntil: "networkidle" });
    if ((await this.screen()) === "choose") await this.press("Play the link");
    if (query.includes("mode=")) await this.dealt();
  }

  async dealt(): Promise<void> {
    await this.page.locator("[data-screen=playing], [data-screen=countdown]").waitFor({ state: "attached" });
  }

  press(...names: string[]): Promise<void> {
    return this.page.evaluate((all) => window.pressButtons(all), names);
  }

  /** Needs the `clock` script. */
  step(frames: number, frameMs: number = FRAME_MS): Promise<void> {
    return this.page.evaluate(([count, ms]) => window.stepFrames(count, ms), [frames, frameMs]);
  }

  /** Like `step`, but much quicker, since nothing is drawn. */
  skip(frames: number, frameMs: number): Promise<void> {
    return this.page.evaluate(([count, ms]) => window.skipFrames(count, ms), [frames, frameMs]);
  }

  /** Lets the deal land. The pictures take real time, so they are waited for. */
  async settle(): Promise<void> {
    await this.skip(1, FRAME_MS);
    await this.page.waitForTimeout(1000);
    await this.step(1, DEAL_MS);
  }

  /** Chromium's counters for the page. Durations are the main thread's processor time, in seconds. */
  async metrics(): Promise<Record<string, number>> {
    await this.session.send("Performance.enable", { timeDomain: "threadTicks" });
    const { metrics } = await this.session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
}
