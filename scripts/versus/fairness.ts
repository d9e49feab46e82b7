// Prints how simulated players fare against each other, and fails if a target is missed.
import { parseArgs } from "node:util";
import { type Pairing, playMatches } from "./simulate.ts";

const PAIRINGS: readonly Pairing[] = [
  ["novice", "novice"],
  ["regular", "regular"],
  ["expert", "expert"],
  ["regular", "novice"],
  ["expert", "regular"],
];

const { values } = parseArgs({ options: { matches: { type: "string", default: "1000" } } });
const matches = Number(values.matches);
if (!Number.isInteger(matches) || matches < 1) throw new Error("--matches takes a whole number from 1.");

console.log(
  "| First seat | Second seat | Won / lost / drawn | Unfinished | First seat wins | Target | Attacks landed / parried in a match |",
);
console.log(`|${" --- |".repeat(7)}`);
for (const pairing of PAIRINGS) {
  const { won, lost, drawn, unfinished, landed, parried } = playMatches(pairing, matches);
  const equal = pairing[0] === pairing[1];
  const percent = (100 * won) / (equal ? won + lost : matches);
  const met = unfinished === 0 && (equal ? percent >= 45 && percent <= 55 : percent >= 75);
  const target = `${equal ? "45–55% of the decided" : "75% of all"}: ${met ? "met" : "missed"}`;
  const attacks = [landed, parried].map((count) => (count / matches).toFixed(1)).join(" / ");
  const cells = [...pairing, `${won} / ${lost} / ${drawn}`, unfinished, `${percent.toFixed(1)}%`, target, attacks];
  console.log(`| ${cells.join(" | ")} |`);
  if (!met) process.exitCode = 1;
}
