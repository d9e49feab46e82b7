// Which pair the simulated player notices, and how long that takes.
import type { Move, Random } from "../rules/index.ts";
import type { Candidate } from "./candidates.ts";
import { logNormal, weightedIndex } from "./chance.ts";
import type { Pace } from "./paces.ts";

/** Each turn of its path makes a pair this much less likely to catch the eye. */
const SALIENCE_PER_TURN = 0.6;
/** In cells: a pair this much farther apart than neighbours catches the eye half as often. */
const HALF_SALIENCE_DISTANCE = 4;

/** The time grows with this power of the tiles per unit of salience: ten times scarcer takes four times as long. */
const SCARCITY_POWER = 0.6;
/** Tracing a path takes this power of its salience: a far pair with two turns takes about 1.4 times as long. */
const TRACING_POWER = -0.15;
/** Two times in three, a search takes between 0.64 and 1.57 times its median. */
const SPREAD = 0.45;
/** The median effort on Classic normal, measured, so that `pairMs` is the median time there. */
const CLASSIC_EFFORT = 8.9;

/** 1 for neighbours, and less the farther and the more bent. */
function salience({ distance, turns }: Candidate): number {
  return SALIENCE_PER_TURN ** turns / (1 + (distance - 1) / HALF_SALIENCE_DISTANCE);
}

/** One of `pairs`, on a board of `tiles` tiles. `searchMs` runs up to the first of its two presses. */
export function search(
  candidates: readonly Candidate[],
  tiles: number,
  pace: Pace,
  random: Random,
): { move: Move; searchMs: number } {
  const saliences = candidates.map(salience);
  const chosen = weightedIndex(saliences, random);
  const scarcity = tiles / saliences.reduce((sum, each) => sum + each);
  const effort = scarcity ** SCARCITY_POWER * saliences[chosen] ** TRACING_POWER * logNormal(SPREAD, random);
  // However plain the pair, the hand needs its time for both presses.
  const searchMs = pace.pressMs + ((pace.pairMs - 2 * pace.pressMs) * effort) / CLASSIC_EFFORT;
  return { move: candidates[chosen].move, searchMs };
}
