// Prints how the ranks of the computer fare against each other, and fails if a target is missed.

import { parseArgs } from "node:util";
import { MAX_PLAYERS } from "../../src/model/players.ts";
import { DIFFICULTY_RANKS, RANKS, type Rank } from "../../src/model/ranks.ts";
import type { Tally } from "./simulate.ts";
import { playMatches } from "./simulate.ts";

type Target = Readonly<{ words: string; isMet(tally: Tally, matches: number): boolean }>;

function eachSeatWins(least: number, most: number, among: "decided" | "all"): Target {
  return {
    words: `each seat wins ${least}–${most}% of ${among}`,
    isMet({ wins, drawn }, matches) {
      const percents = wins.map((won) => (100 * won) / (among === "all" ? matches : matches - drawn));
      return percents.every((percent) => percent >= least && percent <= most);
    },
  };
}

const FIRST_SEAT_MOSTLY_WINS: Target = {
  words: "the first seat wins 60–85% of all",
  isMet: ({ wins }, matches) => wins[0] >= 0.6 * matches && wins[0] <= 0.85 * matches,
};

const ROWS: readonly (readonly [ranks: readonly Rank[], target: Target])[] = [
  ...RANKS.slice(1).map((rank, below) => [[rank, RANKS[below]], FIRST_SEAT_MOSTLY_WINS] as const),
  ...Object.values(DIFFICULTY_RANKS).map((rank) => [[rank, rank], eachSeatWins(45, 55, "decided")] as const),
  [new Array<Rank>(MAX_PLAYERS).fill(DIFFICULTY_RANKS.normal), eachSeatWins(12, 21, "all")],
];

const { values } = parseArgs({
  options: { matches: { type: "string", default: "1000" }, players: { type: "string" } },
});
const matches = Number(values.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error("--matches takes a whole number from 1.");
const rows = ROWS.filter(([ranks]) => values.players === undefined || String(ranks.length) === values.players);
if (rows.length === 0) throw new Error(`--players takes 2 or ${MAX_PLAYERS}.`);

console.log("| Ranks | Wins by seat | Drawn | Unfinished | Attacks landed / parried in a match | Target |");
console.log(`|${" --- |".repeat(6)}`);
for (const [ranks, target] of rows) {
  const tally = playMatches(ranks, matches);
  const met = tally.unfinished === 0 && target.isMet(tally, matches);
  const attacks = [tally.landed, tally.parried].map((count) => (count / matches).toFixed(1)).join(" / ");
  const verdict = `${target.words}: ${met ? "met" : "missed"}`;
  console.log(
    `| ${[ranks.join(", "), tally.wins.join(" / "), tally.drawn, tally.unfinished, attacks, verdict].join(" | ")} |`,
  );
  if (!met) process.exitCode = 1;
}
