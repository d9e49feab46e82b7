// Prints how simulated players fare against each other, and fails if a target is missed.

import { parseArgs } from "node:util";
import { PACE_NAMES } from "../../src/bot/index.ts";
import type { PaceName } from "../../src/model/bot.ts";
import { MAX_PLAYERS } from "../../src/model/players.ts";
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

const FIRST_SEAT_WINS: Target = {
  words: "the first seat wins 75% of all",
  isMet: ({ wins }, matches) => wins[0] >= 0.75 * matches,
};

const ROWS: readonly (readonly [paces: readonly PaceName[], target: Target])[] = [
  ...PACE_NAMES.map((pace) => [[pace, pace], eachSeatWins(45, 55, "decided")] as const),
  [["regular", "novice"], FIRST_SEAT_WINS],
  [["expert", "regular"], FIRST_SEAT_WINS],
  [new Array<PaceName>(MAX_PLAYERS).fill("regular"), eachSeatWins(12, 21, "all")],
];

const { values } = parseArgs({
  options: { matches: { type: "string", default: "1000" }, players: { type: "string" } },
});
const matches = Number(values.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error("--matches takes a whole number from 1.");
const rows = ROWS.filter(([paces]) => values.players === undefined || String(paces.length) === values.players);
if (rows.length === 0) throw new Error(`--players takes 2 or ${MAX_PLAYERS}.`);

console.log("| Players | Wins by seat | Drawn | Unfinished | Attacks landed / parried in a match | Target |");
console.log(`|${" --- |".repeat(6)}`);
for (const [paces, target] of rows) {
  const tally = playMatches(paces, matches);
  const met = tally.unfinished === 0 && target.isMet(tally, matches);
  const attacks = [tally.landed, tally.parried].map((count) => (count / matches).toFixed(1)).join(" / ");
  const verdict = `${target.words}: ${met ? "met" : "missed"}`;
  console.log(
    `| ${[paces.join(", "), tally.wins.join(" / "), tally.drawn, tally.unfinished, attacks, verdict].join(" | ")} |`,
  );
  if (!met) process.exitCode = 1;
}
