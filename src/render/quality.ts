// What gives way on a slow machine. The tiles never do.
import type { Quality } from "../model/preferences.ts";

export type Budget = Readonly<{
  /** The scenery's resolution, as a part of the canvas's. */
  sceneryScale: number;
  /** The scenery is repainted within this time, and before its light has changed by `lightStep`, of 1. */
  scenerySeconds: number;
  lightStep: number;
  /** The sets of thin stripes in which that is done, which spreads the work over as many frames. */
  stripes: number;
  particles: number;
}>;

/** In a tenth of a second the lake's ripples move by less than a pixel at 1080p. Lanterns move in every frame. */
export const BUDGETS: Readonly<Record<Quality, Budget>> = {
  high: { sceneryScale: 1, scenerySeconds: 0.1, lightStep: 4 / 255, stripes: 6, particles: 1 },
  medium: { sceneryScale: 0.5, scenerySeconds: 0.1, lightStep: 4 / 255, stripes: 6, particles: 0.7 },
  low: { sceneryScale: 1, scenerySeconds: 0.8, lightStep: Infinity, stripes: 1, particles: 0.5 },
};
