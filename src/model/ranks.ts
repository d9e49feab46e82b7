// The ladder of computer players. Its figures are tuned with `npm run fairness`.
import type { Difficulty } from "./game.ts";

export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type Rank = (typeof RANKS)[number];

/** The places of easy, normal and hard on the ladder. Links and stored games may name these three ranks in that way. */
export const DIFFICULTY_RANKS: Readonly<Record<Difficulty, Rank>> = { easy: 3, normal: 5, hard: 8 };

const PAIR_TIMES_MS = [8000, 6300, 5000, 3900, 3000, 2400, 1900, 1500, 1280, 1100];

/** The median time that a rank takes for a pair on Classic normal, when it is in its usual form. */
export function usualPairMs(rank: Rank): number {
  return PAIR_TIMES_MS[rank - 1];
}

export function rankOf(computer: Rank | Difficulty): Rank {
  return typeof computer === "number" ? computer : DIFFICULTY_RANKS[computer];
}

export function rankAbove(rank: Rank): Rank | undefined {
  return RANKS.find((other) => other > rank);
}
