// Moments of play whose frames are measured, and baselines that draw as many sprites.
import type { BrowserContextOptions } from "@playwright/test";
import { SIGHTS } from "../../src/content/lakeside.ts";
import { SLIDE_MS } from "../../src/model/view.ts";
import { BURST_DELAY_MS } from "../../src/render/board/particles.ts";
import { TIERS } from "../../src/render/board/tiers.ts";
import { result } from "../support/records.ts";
import type { Lab } from "./lab.ts";
import type { Load } from "./page/scene.ts";
import { FRAME_MS, type Subject } from "./subject.ts";

const EARLY_HITS = 19;
const LAST_HITS = 7;
/** Long enough for the early hits' effects to end, and short enough for the combo to last. */
const LULL_MS = 1400;
/** By then all of the dragon is on screen, and the lake is lit. */
const DRAGON_ARRIVAL_MS = 5000;
const COUNTDOWN_MS = 3000;

/** With Festivals, one begins within the early hits. */
export const FESTIVE_CLASSIC = "?mode=classic&level=normal&seed=bench";
export const CLASSIC = `${FESTIVE_CLASSIC}&festival=off`;

/**
 * `play` leads from the deal to the moment, which then lasts for `frames`. Its `delayMs` moves the moment along the
 * game's clock. `pairs` have just gone, and their shock waves move every tile.
 */
export type Moment = {
  query: string;
  frames: number;
  pairs: number;
  play(game: Subject, delayMs: number): Promise<void>;
};

async function playCombo(game: Subject, delayMs: number): Promise<void> {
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

/** Seven pairs go at once as hits 20 to 26, and 2,100 particles fly. It lasts until the first of them dies. */
export const COMBO: Moment = { query: CLASSIC, frames: 26, pairs: LAST_HITS, play: playCombo };

export const FESTIVAL: Moment = { ...COMBO, query: FESTIVE_CLASSIC };

export const LARGE_BOARD: Moment = { ...COMBO, query: "?mode=custom&rows=40&cols=40&time=600&seed=bench&festival=off" };

export const SIX_BOARDS: Moment = {
  ...COMBO,
  query: "?mode=versus&opponent=hard&rivals=5&seed=bench",
  async play(game, delayMs) {
    await game.skip(2, COUNTDOWN_MS);
    await playCombo(game, delayMs);
  },
};

/** From hit 20 of a combo on, the first pair that lets tiles fall. It lasts from the press until they have landed. */
export const SLIDE: Moment = {
  query: "?mode=custom&rows=9&cols=16&kinds=24&time=600&shift=down&seed=bench&festival=off",
  frames: Math.ceil(SLIDE_MS / FRAME_MS),
  pairs: 1,
  async play(game, delayMs) {
    for (const [index, move] of (await game.plan("down")).entries()) {
      await game.skip(1, index === 1 ? 2 * SLIDE_MS + delayMs : LULL_MS);
      const before = await game.board();
      await game.click(...move);
      const changed = [...(await game.board())].filter((symbol, at) => symbol !== before[at]);
      if (changed.length > 2 && (await game.hud("combo")) > EARLY_HITS) return;
    }
    throw new Error("No tile slides in a combo.");
  },
};

/** A hint's two tiles pulse on a full board, and nothing else happens. */
export const HINT: Moment = {
  query: CLASSIC,
  frames: COMBO.frames,
  pairs: 0,
  async play(game, delayMs) {
    await game.removePairs(1);
    await game.skip(2, 2 * LULL_MS + delayMs / 2);
    await game.press("Hint");
    await game.page.getByText(/^Hint: /).waitFor({ state: "attached" });
    await game.step(1);
  },
};

/** After `arm`, the next `frames` frames are the ones to measure. */
export type Scene = { subject: Subject; frames: number; arm(delayMs?: number): Promise<void> };

/** The lakeside is complete, since that is the most that the scenery can cost. */
export async function openAtCompleteLakeside(subject: Subject, query: string): Promise<void> {
  const pairs = Math.max(...SIGHTS.map(({ lanterns }) => lanterns));
  const stored = JSON.stringify({ format: "lianliankan-result", version: 1, ...result("old", { pairs }) });
  await subject.open("");
  await subject.page.evaluate((text) => localStorage.setItem("lianliankan.result.old", text), stored);
  await subject.open("");
  await subject.page.locator(`[data-lanterns="${pairs}"]`).waitFor({ state: "attached" });
  await subject.open(query);
}

export async function gameScene(lab: Lab, moment: Moment, screen?: BrowserContextOptions): Promise<Scene> {
  const subject = await lab.visit({ scripts: ["clock"], screen, settings: { quality: "high" } });
  await openAtCompleteLakeside(subject, moment.query);
  await subject.settle();
  return {
    subject,
    frames: moment.frames,
    async arm(delayMs = 0): Promise<void> {
      await subject.press("Pause", "Restart");
      if ((await subject.screen()) === "confirm") await subject.press("Restart");
      await subject.dealt();
      await subject.skip(1, LULL_MS);
      await moment.play(subject, delayMs);
    },
  };
}

/** Draws as many tiles and particles as `game` has on all its boards in the moment, and as large as on its first. */
export async function baselineScene(
  lab: Lab,
  name: "pixi" | "twgl",
  game: Scene,
  { pairs }: Moment,
  screen?: BrowserContextOptions,
): Promise<Scene> {
  await game.arm();
  const [first, second] = await game.subject.centres([0, 1].map((col) => ({ row: 0, col })));
  const tiles = await game.subject.page
    .locator("[data-player]")
    .evaluateAll((players) => players.reduce((sum, { dataset }) => sum + 2 * Number(dataset.value), 0));
  const load: Load = {
    cell: (second.x - first.x) * (screen?.deviceScaleFactor ?? 1),
    cols: (await game.subject.board()).indexOf("/"),
    tiles: tiles + 2 * pairs,
    moving: pairs > 0 ? 2 * ((await game.subject.hud("pairs")) + pairs) : 2,
    bursts: 2 * pairs,
    particlesEach: TIERS[4].particles,
  };
  const subject = await lab.visit({ scripts: ["clock", name], screen });
  await subject.page.goto("data:text/html,<body style=margin:0>");
  await subject.page.evaluate((given) => window.startBaseline(given), load);
  return {
    subject,
    frames: game.frames,
    async arm(): Promise<void> {
      await subject.page.evaluate(() => window.restartBursts());
      await subject.step(1, 0);
    },
  };
}
