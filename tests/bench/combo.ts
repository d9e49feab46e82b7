// The busy scene: seven pairs go at once as hits 20 to 26 of a combo, and 2,100 particles fly.
import type { BrowserContextOptions } from "@playwright/test";
import { BURST_DELAY_MS } from "../../src/render/board/particles.ts";
import { TIERS } from "../../src/render/board/tiers.ts";
import type { Lab } from "./lab.ts";
import type { Load } from "./page/scene.ts";
import type { Subject } from "./subject.ts";

/** At 60 a second, as many as pass before the first particle dies. */
export const BUSY_FRAMES = 26;

const EARLY_HITS = 19;
const LAST_HITS = 7;
/** Long enough for the early hits' effects to end, and short enough for the combo to last. */
const LULL_MS = 1400;
/** By then all of the dragon is on screen, and the lake is lit. */
const DRAGON_ARRIVAL_MS = 5000;

/** After `arm`, the next BUSY_FRAMES frames are the ones to measure. `delayMs` moves them along the game's clock. */
export type Scene = { subject: Subject; arm(delayMs?: number): Promise<void> };

/** With Festivals, one begins within the early hits. */
export const FESTIVE_CLASSIC = "?mode=classic&level=normal&seed=bench";
export const CLASSIC = `${FESTIVE_CLASSIC}&festival=off`;

export async function playCombo(game: Subject, delayMs = 0): Promise<void> {
  const moves = await game.plan();
  await game.click(...moves[0]);
  await game.skip(1, delayMs);
  await game.click(...moves.slice(1, EARLY_HITS).flat());
  const festive = (await game.page.locator("body[data-festival]").count()) > 0;
  await game.skip(1, festive ? DRAGON_ARRIVAL_MS : LULL_MS);
  await game.click(...moves.slice(EARLY_HITS, EARLY_HITS + LAST_HITS).flat());
  await game.step(1, BURST_DELAY_MS);
  const hits = await game.hud("combo");
  if (hits !== EARLY_HITS + LAST_HITS) throw new Error(`The combo is at ${hits}.`);
}

export async function gameScene(lab: Lab, query: string, screen?: BrowserContextOptions): Promise<Scene> {
  const subject = await lab.visit({ scripts: ["clock"], screen, settings: { quality: "high" } });
  await subject.open(query);
  await subject.settle();
  return {
    subject,
    async arm(delayMs?: number): Promise<void> {
      await subject.press("Pause", "Restart");
      if ((await subject.screen()) === "confirm") await subject.press("Restart");
      await subject.dealt();
      await subject.skip(1, LULL_MS);
      await playCombo(subject, delayMs);
    },
  };
}

/** Draws as many tiles and particles as `game` does in its busy frames, and as large. */
export async function baselineScene(
  lab: Lab,
  name: "pixi" | "twgl",
  game: Subject,
  screen?: BrowserContextOptions,
): Promise<Scene> {
  const [first, second] = await game.centres([0, 1].map((col) => ({ row: 0, col })));
  const rows = (await game.board()).split("/");
  const load: Load = {
    cell: (second.x - first.x) * (screen?.deviceScaleFactor ?? 1),
    cols: rows[0].length,
    tiles: rows.length * rows[0].length - 2 * EARLY_HITS,
    bursts: 2 * LAST_HITS,
    particlesEach: TIERS[4].particles,
  };
  const subject = await lab.visit({ scripts: ["clock", name], screen });
  await subject.page.goto("data:text/html,<body style=margin:0>");
  await subject.page.evaluate((given) => window.startBaseline(given), load);
  return {
    subject,
    async arm(): Promise<void> {
      await subject.page.evaluate(() => window.restartBursts());
      await subject.step(1, 0);
    },
  };
}
