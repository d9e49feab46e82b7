// The bot's four skill levels. The figures are assumptions, and were not measured on people. The campaign's levels are
// tuned against them, so don't change a pace to make a level fit.
import type { PaceName } from "../model/bot.ts";

export type Pace = Readonly<{
  /** The median time that it takes to remove a pair on Classic normal. */
  pairMs: number;
  /** The time from one press to the next, once both tiles have been found. */
  pressMs: number;
  /** How many hidden faces the bot can remember at once. */
  memorySize: number;
  /** How long it remembers a hidden face, on average. */
  recallMs: number;
}>;

export const PACES: Readonly<Record<PaceName, Pace>> = {
  beginner: { pairMs: 7000, pressMs: 600, memorySize: 2, recallMs: 10_000 },
  novice: { pairMs: 5000, pressMs: 450, memorySize: 3, recallMs: 15_000 },
  regular: { pairMs: 3000, pressMs: 320, memorySize: 5, recallMs: 25_000 },
  expert: { pairMs: 1500, pressMs: 200, memorySize: 7, recallMs: 40_000 },
};

export const PACE_NAMES = Object.keys(PACES) as readonly PaceName[];
