// The probability distributions that the bot draws from.
import type { Random } from "../rules/index.ts";

const STEPS = 2 ** 30;

/** A uniform number strictly between 0 and 1, so that its logarithm is finite. */
function fraction(random: Random): number {
  return (random(STEPS) + 0.5) / STEPS;
}

export function exponential(mean: number, random: Random): number {
  return -mean * Math.log(fraction(random));
}

/** A factor with median 1, whose logarithm is normal with deviation `sigma` (the Box-Muller transform). */
export function logNormal(sigma: number, random: Random): number {
  return Math.exp(sigma * Math.sqrt(exponential(2, random)) * Math.cos(2 * Math.PI * fraction(random)));
}

/** Picks an index with a probability in proportion to its weight. */
export function weightedIndex(weights: readonly number[], random: Random): number {
  const waits = weights.map((weight) => exponential(1 / weight, random));
  return waits.indexOf(Math.min(...waits));
}
