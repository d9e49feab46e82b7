// Prints how the simulated players fare on each level and chapter, as Markdown tables, and fails if an aim is missed.

import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import type { CampaignLevel } from "../../src/content/campaign/level.ts";
import { CHAPTER_NAMES } from "../../src/content/sceneries.ts";
import type { LevelPace } from "../../src/model/game.ts";
import { isOnMainRoad } from "../../src/progress/campaign.ts";
import { translatorFor } from "../locales.ts";
import { BEGINNER_PASSES, CHAPTER_TOLERANCE, EXPERT_EXCELS, NOVICE_PASSES, NOVICE_PASSES_ANY_LEVEL } from "./aims.ts";
import { readOptions } from "./options.ts";
import { BEGINNER, type Player, playLevel } from "./simulate.ts";
import { mean } from "./statistics.ts";

/** Shares of the games. The beginner does not play where nothing is asked of it. */
type Rates = Readonly<{ level: CampaignLevel; beginner?: number; leisurely?: number; novice: number; expert: number }>;

const COLUMNS = ["beginner", "leisurely", "novice", "expert"] as const;
const HEADINGS = ["Beginner passes", "Beginner passes at leisure", "Novice passes", "Expert takes three stars"];

const t = translatorFor("en");
const { levels, seedsFor } = readOptions("rates");

/** With no clock, a game depends little on its deal, so this part of the games is enough. */
const LEISURELY_PART = 0.2;

function ratesOf(level: CampaignLevel): Rates {
  const seeds = seedsFor(level);
  function share(player: Player, stars: number, pace: LevelPace = "standard"): number {
    const played = pace === "standard" ? seeds : seeds.slice(0, Math.ceil(LEISURELY_PART * seeds.length));
    return mean(played.map((seed) => Number(playLevel(level, seed, player, { pace }) >= stars)));
  }
  return {
    level,
    beginner: level.chapter === "blossom" && isOnMainRoad(level) ? share(BEGINNER, 1) : undefined,
    leisurely: level.chain ? undefined : share(BEGINNER, 1, "leisurely"),
    novice: share({ pace: "novice" }, 1),
    expert: share({ pace: "expert" }, 3),
  };
}

function missesOf({ level, beginner = 1, leisurely = 1, novice, expert }: Rates): string[] {
  const expertFits = level.chapter === "blossom" || (expert >= EXPERT_EXCELS.least && expert <= EXPERT_EXCELS.most);
  return [
    Math.min(beginner, leisurely) < BEGINNER_PASSES && "the beginner",
    novice < NOVICE_PASSES_ANY_LEVEL && "the novice",
    !expertFits && "the expert",
  ].flatMap((player) => (player ? [`level ${level.number} for ${player}`] : []));
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHead(cells: readonly string[]): void {
  printRow(cells);
  printRow(cells.map(() => "---"));
}

const percent = (share: number): number => Math.round(100 * share);

/** Each column's mean over these levels, with the lowest and the highest where they differ. */
function cellsOf(rows: readonly Rates[]): string[] {
  return COLUMNS.map((column) => {
    const shares = rows.flatMap((rates) => rates[column] ?? []);
    if (shares.length === 0) return "";
    const [least, most] = [percent(Math.min(...shares)), percent(Math.max(...shares))];
    return least === most ? String(least) : `${percent(mean(shares))} (${least}–${most})`;
  });
}

console.log("Percent of games, with no extra time.\n");
printHead(["Level", "Time (s)", "Scores", ...HEADINGS]);
const measured: Rates[] = [];
for (const level of levels) {
  const rates = ratesOf(level);
  const title = `${level.number} ${t(`campaign.levels.${level.number}.name`)}`;
  printRow([title, level.time, level.stars.join(" / "), ...cellsOf([rates])]);
  measured.push(rates);
}
const misses = measured.flatMap(missesOf);

if (levels === CAMPAIGN) {
  console.log("\nEach chapter's mean, with its lowest and highest level.\n");
  printHead(["Chapter", ...HEADINGS]);
  for (const chapter of CHAPTER_NAMES) {
    const rows = measured.filter(({ level }) => level.chapter === chapter);
    printRow([t(`campaign.chapters.${chapter}`), ...cellsOf(rows)]);
    const gap = Math.abs(mean(rows.map(({ novice }) => novice)) - NOVICE_PASSES[chapter]);
    if (gap > CHAPTER_TOLERANCE) misses.push(`the chapter ${chapter} for the novice`);
  }
}

console.log(misses.length === 0 ? "\nEvery aim is met." : `\nMissed: ${misses.join("; ")}.`);
process.exitCode = misses.length === 0 ? 0 : 1;
