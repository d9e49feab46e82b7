// The three paces. They are assumptions, not measured on people. Levels are tuned to them, never the reverse.
import type { PaceName } from "../model/bot.ts";

export type Pace = Readonly<{
  /** The median time for a pair on Classic normal. */
  pairMs: number;
  /** From one press to the next, once both tiles are known. */
  pressMs: number;
  /** How many hidden faces it can hold at once, and for how long on average. */
  span: number;
  recallMs: number;
}>;

export const PACES: Readonly<Record<PaceName, Pace>> = {
  novice: { pairMs: 5000, pressMs: 450, span: 3, recallMs: 15_000 },
  regular: { pairMs: 3000, pressMs: 320, span: 5, recallMs: 25_000 },
  expert: { pairMs: 1500, pressMs: 200, span: 7, recallMs: 40_000 },
};

export const PACE_NAMES = Object.keys(PACES) as readonly PaceName[];
