// Plays the real game and photographs it for the README and for link previews: `npm run pictures`. The animation needs ffmpeg.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium.ts";
import { Player } from "./player.ts";
import { serveBuild } from "./serve.ts";

const FOLDER = "docs/pictures";
const FRAME_MS = 50;
/** From one press to the next, in frames. */
const FRAMES_PER_PRESS = 6;
const PAIRS_BEFORE_FILM = 3;
const PAIRS_FILMED = 11;

const site = await serveBuild();
const browser = await chromium.launch(chromiumOptions());

/** The clock is stepped by hand, so that a machine without a GPU gives the same frames as one with. */
async function settle({ page }: Player): Promise<void> {
  for (let step = 0; step < 4; step++) {
    await page.clock.fastForward(400);
    await page.waitForTimeout(300);
  }
}

async function openGame(width: number, height: number, query: string): Promise<Player> {
  const page = await browser.newPage({ viewport: { width, height }, serviceWorkers: "block" });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(site.url + query);
  const player = new Player(page);
  for (const name of ["Got it", "Pause", "Settings"]) await player.button(name).click();
  await page.getByLabel("High", { exact: true }).click();
  for (const name of ["Back", "Resume"]) await player.button(name).click();
  await settle(player);
  return player;
}

async function photograph(path: string, width: number, height: number, game: string): Promise<void> {
  const player = await openGame(width, height, `${game}&seed=lantern&festival=off`);
  const moves = await player.plan();
  const length = ([from, to]: (typeof moves)[number]): number =>
    Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
  for (const [index, move] of moves.entries()) {
    await player.click(...move);
    if (index >= 10 && length(move) >= 5) break;
    await player.page.clock.fastForward(1400);
  }
  await player.page.clock.fastForward(190);
  await player.page.screenshot({ path, quality: 88, animations: "disabled" });
  await player.page.close();
}

/** The scenery of a player whose one stored result has lit every lantern. */
async function photographLakeside(): Promise<void> {
  const player = await openGame(1920, 1080, "?mode=classic");
  const result = { ...JSON.parse(readFileSync("tests/fixtures/formats/result-1.json", "utf8")), pairs: 24_000 };
  await player.page.evaluate(
    (kept) => localStorage.setItem(`lianliankan.result.${kept.id}`, JSON.stringify(kept)),
    result,
  );
  await player.page.goto(site.url);
  for (const name of ["Lakeside", "View"]) await player.button(name).click();
  await settle(player);
  await player.page.screenshot({ path: join(FOLDER, "lakeside.jpg"), quality: 85, style: "main { display: none }" });
  await player.page.close();
}

async function film(): Promise<void> {
  const player = await openGame(960, 540, "?mode=custom&rows=6&cols=10&kinds=12&time=120&seed=combo");
  const frames = mkdtempSync(join(tmpdir(), "lianliankan-frames-"));
  let taken = 0;
  async function roll(count: number): Promise<void> {
    for (let frame = 0; frame < count; frame++) {
      await player.page.clock.fastForward(FRAME_MS);
      await player.page.screenshot({ path: join(frames, `${taken++}.png`), animations: "disabled" });
    }
  }
  const moves = await player.plan();
  // The film starts with the lantern nearly full.
  await player.click(...moves.slice(0, PAIRS_BEFORE_FILM).flat());
  await settle(player);
  for (const cell of moves.slice(PAIRS_BEFORE_FILM, PAIRS_BEFORE_FILM + PAIRS_FILMED).flat()) {
    await player.click(cell);
    await roll(FRAMES_PER_PRESS);
  }
  const input = ["-loglevel", "error", "-y", "-framerate", String(1000 / FRAME_MS), "-i", join(frames, "%d.png")];
  execFileSync("ffmpeg", [
    ...input,
    "-c:v",
    "libwebp_anim",
    "-quality",
    "52",
    "-loop",
    "0",
    join(FOLDER, "combo.webp"),
  ]);
  rmSync(frames, { recursive: true });
}

try {
  mkdirSync(FOLDER, { recursive: true });
  await photograph(join(FOLDER, "classic.jpg"), 1920, 1080, "?mode=classic&level=normal");
  await photograph("public/preview.jpg", 1200, 630, "?mode=custom&rows=6&cols=10&kinds=12&time=120");
  await photographLakeside();
  await film();
} finally {
  await browser.close();
  await site.close();
}
