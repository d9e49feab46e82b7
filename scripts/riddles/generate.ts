// Finds a riddle for each design, and writes them all to src/content/riddles.ts. Every run gives the same file.
// With riddles' numbers as arguments, it only tries those designs, and writes nothing.
import { writeFileSync } from "node:fs";
import type { Riddle } from "../../src/content/riddles.ts";
import type { Board } from "../../src/rules/index.ts";
import {
  createRandom,
  finish,
  formatBoard,
  formatIce,
  parseBoard,
  settle,
  solve,
  withIce,
} from "../../src/rules/index.ts";
import { oddsOf } from "./chance.ts";
import { DESIGNS, type Design } from "./designs.ts";
import { findFaces, type Wanted } from "./search.ts";

const HEADER = `// The riddles, from the easiest to the hardest. \`npm run riddles\` writes this file from scripts/riddles/designs.ts.
import type { Shift } from "../rules/index.ts";

/** \`board\` is board text, and \`ice\` a map of the same size. */
export type Riddle = Readonly<{ board: string; ice?: string; shift?: Shift }>;

// biome-ignore format: one line for each riddle
export const RIDDLES: readonly Riddle[] = [`;

/** The highest chance of clearing that a riddle may have. It falls by a steady factor between these. */
const CEILINGS = { first: 1 / 2, thirtieth: 1 / 20, sixtieth: 1 / 1000 } as const;

function ceilingOf(number: number): number {
  const { first, thirtieth, sixtieth } = CEILINGS;
  return number < 30
    ? first * (thirtieth / first) ** ((number - 1) / 29)
    : thirtieth * (sixtieth / thirtieth) ** ((number - 30) / 30);
}

/**
 * Each riddle lies between its own ceiling and the next one's, which puts them in order. Later ones also reach more
 * positions, so that a wrong move takes longer to show.
 */
function wantedOf(number: number): Wanted {
  const positions = 15 + 3 * number;
  return {
    chance: { least: ceilingOf(number + 1), most: ceilingOf(number) },
    positions: { least: positions, most: 4 * positions },
  };
}

function shapeOf([map, shift = "none"]: Design): Board {
  const shape = withIce(parseBoard(map.replaceAll("*", "?")), map.replace(/[?#]/g, "."));
  if (formatBoard(settle(shape, shift)) !== formatBoard(shape)) throw new Error(`${map} slides before the first move.`);
  return shape;
}

function riddleFor(design: Design, number: number): Riddle | null {
  const [, shift = "none"] = design;
  // A face's symbol chooses its picture, so neighbouring riddles start at different letters.
  const firstFace = (7 * (number - 1)) % 16;
  const board = findFaces(shapeOf(design), shift, wantedOf(number), firstFace, createRandom(`riddle ${number}`));
  const chance = board && finish(solve(board, shift)).kind === "clearable" && oddsOf(board, shift)?.chance;
  console.log(`Riddle ${number}: ${chance ? `random play clears 1 in ${(1 / chance).toFixed(1)}` : "none found"}`);
  if (!board || !chance) return null;
  const [text, ice] = [formatBoard(board), formatIce(board)].map((grid) => grid.replaceAll("\n", "/"));
  return { board: text, ...(ice && { ice }), ...(shift !== "none" && { shift }) };
}

function lineOf(riddle: Riddle): string {
  const fields = Object.entries(riddle).map(([name, value]) => `${name}: "${value}"`);
  return `  { ${fields.join(", ")} },`;
}

const numbers = DESIGNS.map((_, index) => index + 1);
const asked = process.argv.slice(2).map(Number);
if (!asked.every((number) => numbers.includes(number))) {
  console.error(`Give riddles' numbers from 1 to ${numbers.length}, or none.`);
  process.exit(2);
}
const riddles = (asked.length > 0 ? asked : numbers).map((number) => riddleFor(DESIGNS[number - 1], number));
if (!riddles.every((riddle) => riddle !== null)) {
  console.error("Nothing was written. Change the designs for which no riddle was found.");
  process.exit(1);
}
const text = [HEADER, ...riddles.map(lineOf), "];", ""].join("\n");
if (asked.length === 0) writeFileSync(new URL("../../src/content/riddles.ts", import.meta.url), text);
