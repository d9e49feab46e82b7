// Plays a board in Firefox, online and then offline, and keeps screenshots. Playwright can't drive a stock Firefox.
import { mkdirSync } from "node:fs";
import puppeteer, { type Page } from "puppeteer-core";
import { type Cell, cellAt, finish, parseGrid, solve } from "../../src/rules/index.ts";
import { serveBuild } from "../serve.ts";
import { findFirefox, openDisplay } from "./firefox.ts";

const PICTURES = "test-results/firefox";
/** The deal's animation. */
const DEAL_MS = 2500;

async function readBoard(page: Page): Promise<string> {
  const rows = await page.$$eval("[role=row]", (all) =>
    all.map((row) => [...row.querySelectorAll<HTMLElement>("[role=gridcell]")].map((cell) => cell.dataset.face ?? ".")),
  );
  return rows.map((row) => row.join("")).join("/");
}

async function click(page: Page, { row, col }: Cell): Promise<void> {
  await page.click(`[role=row]:nth-child(${row + 1}) [role=gridcell]:nth-child(${col + 1})`);
}

async function play(page: Page, url: string, name: string): Promise<void> {
  await page.goto(url);
  await page.waitForSelector("body[data-screen=playing]");
  await new Promise((done) => setTimeout(done, DEAL_MS));
  await page.screenshot({ path: `${PICTURES}/${name}.png` });
  const board = parseGrid(await readBoard(page));
  const verdict = finish(solve(board, "none"));
  if (verdict.kind !== "clearable") throw new Error("The board on screen can't be cleared.");
  for (const place of verdict.moves.flat()) await click(page, cellAt(board, place));
  await page.waitForSelector("body[data-screen=won]");
  console.log(`Cleared ${verdict.moves.length} pairs ${name}: ${PICTURES}/${name}.png`);
}

const executablePath = findFirefox();
mkdirSync(PICTURES, { recursive: true });
const display = await openDisplay();
try {
  // Firefox has WebGL2 only with a display.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, headless: false, env: display.env });
  try {
    console.log(await browser.version());
    const page = await browser.newPage();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.text().startsWith("Sound could not") && faults.push(message.text()));
    await page.setViewport({ width: 960, height: 540 });
    const site = await serveBuild();
    try {
      await play(page, `${site.url}?mode=custom&rows=6&cols=8&kinds=12&time=0&seed=firefox`, "online");
      // A worker takes the page over only when it has stored the whole game.
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    } finally {
      await site.close();
    }
    await play(page, `${site.url}?mode=custom&rows=2&cols=4&kinds=4&time=0&seed=firefox&theme=mahjong`, "offline");
    if (faults.length > 0) throw new AggregateError(faults, "The page threw errors, or its sound did not load.");
  } finally {
    await browser.close();
  }
} finally {
  display.close();
}
