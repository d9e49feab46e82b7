// What a start, a win and Records cost with 50,000 results beside 50. Each history is imported as a backup into a
// profile on the disk. No frames are drawn, since their cost would hide the difference.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULT_SETTINGS } from "../../../src/formats/settings.ts";
import { LEADERBOARDS } from "../../../src/modes/index.ts";
import { EMPTY_SUMMARY, summaryWith } from "../../../src/progress/summary.ts";
import { backupFiles } from "../../../src/storage/files.ts";
import { classic, playOut } from "../../support/games.ts";
import { history } from "../../support/history.ts";
import { type Figure, median, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { Subject } from "../subject.ts";

const FEW = 50;
const MANY = 50_000;
const ROUNDS = 15;
const IMPORT_PATIENCE_MS = 600_000;

/** `waitMs` is real time, and `threadMs` is the processor time of the page's main thread. */
type Cost = { waitMs: number; threadMs: number };
type Costs = Record<"Start-up" | "Records" | "A win", Cost>;

/** It has a Classic game's replay for each result whose replay the game would have kept. */
function backupWith(count: number): Promise<string> {
  const results = history(count);
  const match = classic();
  playOut(match, 1500);
  const { highlights } = summaryWith(EMPTY_SUMMARY, { added: results, named: [] }, LEADERBOARDS);
  const replays = highlights.map(({ id }) => ({ id, replay: match.replay() }));
  const settings = { ...DEFAULT_SETTINGS, guideSeen: true };
  return backupFiles({ settings, results, replays, boards: [], saves: [], setAside: {} })[0].text();
}

/** Imports with Records open in a second tab. */
async function* importing(lab: Lab, game: Subject, file: string, count: number): AsyncGenerator<Figure> {
  const page = await game.page.context().newPage();
  const second = new Subject(page, await page.context().newCDPSession(page), lab.url);
  for (const tab of [game, second]) {
    // The counters run from the first time that they are read.
    await tab.metrics();
    await tab.open("");
    await tab.page.evaluate(() => window.timeRecords());
    await tab.page.waitForTimeout(1000);
    await tab.page.evaluate("window.longestTaskMs = 0");
  }
  const before = Date.now();
  await game.page.getByLabel("Import").setInputFiles(file);
  const waitForText = (tab: Subject, text: string): Promise<unknown> =>
    tab.page.waitForFunction((wanted) => document.querySelector(".panel")?.textContent.includes(wanted), text, {
      polling: 500,
      timeout: IMPORT_PATIENCE_MS,
    });
  await waitForText(game, "Imported");
  await waitForText(second, `Games${count}`);
  if (count === MANY) {
    yield { what: "Importing 50,000 results", value: (Date.now() - before) / 1000, unit: " s" };
    for (const [name, tab] of Object.entries({ "its tab": game, "a second tab": second })) {
      const value = await tab.page.evaluate(() => window.longestTaskMs);
      yield { what: `Longest task of ${name} meanwhile`, value, unit: " ms", atMost: 1000 };
    }
  }
  await page.close();
}

async function costOf(game: Subject, work: () => Promise<number>): Promise<Cost> {
  const before = (await game.metrics()).ThreadTime;
  const waitMs = await work();
  return { waitMs, threadMs: 1000 * ((await game.metrics()).ThreadTime - before) };
}

/** One visit: the menu, Records, and a ranked game whose last pair is timed until the database has its replay. */
async function visitCosts(lab: Lab, game: Subject): Promise<Costs> {
  const { page } = game;
  await page.goto(lab.url);
  const waitMs = await page.evaluate(() => window.startedMs);
  // A navigation sets Chromium's counters back to zero.
  const start = { waitMs, threadMs: 1000 * (await game.metrics()).ThreadTime };
  await page.waitForTimeout(1000);
  const records = await costOf(game, () => page.evaluate(() => window.timeRecords()));
  await game.press("Back", "Start", "Easy");
  await page.evaluate(async () => {
    while (document.querySelector<HTMLElement>("[data-hud=pairs]")?.dataset.value !== "1") {
      window.removePair();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await page.waitForTimeout(500);
  const win = await costOf(game, () => page.evaluate(() => window.timeWinningPair()));
  await game.press("Main menu");
  return { "Start-up": start, Records: records, "A win": win };
}

export async function* records(lab: Lab): AsyncGenerator<Figure> {
  const folder = await mkdtemp(join(tmpdir(), "lianliankan-records-"));
  const games: Subject[] = [];
  try {
    for (const count of [FEW, MANY]) {
      const game = await lab.visit({ scripts: ["clock", "timing"], profile: join(folder, String(count)) });
      games.push(game);
      const file = join(folder, `${count}.json`);
      await writeFile(file, await backupWith(count));
      yield* importing(lab, game, file, count);
    }
    const visits = games.map((): Costs[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, game] of games.entries()) visits[index].push(await visitCosts(lab, game));
    }
    for (const work of ["Start-up", "A win", "Records"] as const) {
      for (const [measure, name] of [
        ["waitMs", "wait"],
        ["threadMs", "main thread"],
      ] as const) {
        const [few, many] = visits.map((costs) => median(costs.map((cost) => cost[work][measure])));
        const detail = `${rounded(many)} ms against ${rounded(few)} ms`;
        yield { what: `${work}, 50,000 results beside 50: ${name}`, value: many / few, unit: "×", atMost: 1.5, detail };
      }
    }
  } finally {
    for (const { page } of games) await page.context().close();
    await rm(folder, { recursive: true });
  }
}
