// Prints each level's pass rate and stars for the simulated players, as Markdown tables.
import { PACE_NAMES } from "../../src/bot/index.ts";
import { translatorFor } from "../locales.ts";
import { readOptions } from "./options.ts";
import { type Player, playLevel, STEADY } from "./simulate.ts";
import { mean } from "./statistics.ts";

const t = translatorFor("en");

const PLAYERS: readonly Player[] = [...PACE_NAMES.map((pace) => ({ pace })), STEADY];
const HEADINGS: readonly string[] = ["Novice", "Regular", "Expert", "Regular, combos to 3"];

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function printHead(cells: readonly string[]): void {
  printRow(cells);
  printRow(cells.map(() => "---"));
}

/** The percentages of games with at least one, two and three stars. */
function shares(stars: readonly number[]): string {
  return [1, 2, 3].map((least) => Math.round(100 * mean(stars.map((earned) => Number(earned >= least))))).join(" / ");
}

const { levels, seedsFor } = readOptions("rates");
const chapters = new Map<string, number[][]>();

console.log("Percent of games with at least 1 / 2 / 3 stars. One star is a pass.\n");
printHead(["Level", "Time (s)", "Scores", ...HEADINGS]);
for (const level of levels) {
  const stars = PLAYERS.map((player) => seedsFor(level).map((seed) => playLevel(level, seed, player)));
  printRow([
    `${level.number} ${t(`campaign.levels.${level.number}.name`)}`,
    level.time,
    level.stars.join(" / "),
    ...stars.map(shares),
  ]);
  const chapter = level.hidden ? "hidden" : level.chapter;
  const earlier = chapters.get(chapter) ?? [];
  chapters.set(
    chapter,
    stars.map((games, player) => games.concat(earlier[player] ?? [])),
  );
}

console.log();
printHead(["Chapter", ...HEADINGS]);
for (const [chapter, stars] of chapters) printRow([chapter, ...stars.map(shares)]);
