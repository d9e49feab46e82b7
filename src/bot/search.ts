// Models which move a player notices, and how long that takes. A move's salience is how easy it is to notice.
import type { Move, Random } from "../rules/index.ts";
import type { Candidate } from "./candidates.ts";
import { logNormal, weightedIndex } from "./distributions.ts";
import type { Pace } from "./paces.ts";

/** Each turn in a move's path multiplies its salience by this factor. */
const SALIENCE_PER_TURN = 0.6;
/** Salience is halved when two tiles are this many cells farther apart than neighbours are. */
const HALF_SALIENCE_DISTANCE = 4;

/**
 * Scarcity is the number of tiles divided by the total salience of all moves. The search time grows with this power of
 * it, so moves that are ten times scarcer take four times as long to find.
 */
const SCARCITY_POWER = 0.6;
/**
 * The time also grows with this power of the chosen move's salience, because its path has to be traced by eye. A
 * distant pair with two turns takes about 1.4 times as long.
 */
const TRACING_POWER = -0.15;
/** The random spread of the time. Two searches in three take between 0.64 and 1.57 times the median. */
const SPREAD = 0.45;
/** The median effort that was measured on Classic normal. Dividing by it makes `pairMs` the median time there. */
const CLASSIC_EFFORT = 8.9;

/** A move that removes two tiles which a goal wants gone is 25 times as likely to be chosen as one far from any. */
const FOCUS_ON_GOALS = 12;

/** The salience is 1 for neighbours, and falls with distance and with turns. */
function salience({ distance, turns }: Candidate): number {
  return SALIENCE_PER_TURN ** turns / (1 + (distance - 1) / HALF_SALIENCE_DISTANCE);
}

/**
 * Chooses one of the candidates on a board of `tiles` tiles, favouring those with an `appeal` for the board's goals.
 * `searchMs` is the time until the move's first press.
 */
export function chooseMove(
  candidates: readonly Candidate[],
  tiles: number,
  pace: Pace,
  random: Random,
  appeal: (move: Move) => number = () => 0,
): { move: Move; searchMs: number } {
  const saliences = candidates.map(salience);
  const weights = candidates.map(({ move }, index) => saliences[index] * (1 + FOCUS_ON_GOALS * appeal(move)));
  const chosen = weightedIndex(weights, random);
  const scarcity = tiles / saliences.reduce((sum, each) => sum + each);
  const effort = scarcity ** SCARCITY_POWER * saliences[chosen] ** TRACING_POWER * logNormal(SPREAD, random);
  // Even the most obvious move takes the time of its two presses.
  const searchMs = pace.pressMs + ((pace.pairMs - 2 * pace.pressMs) * effort) / CLASSIC_EFFORT;
  return { move: candidates[chosen].move, searchMs };
}
