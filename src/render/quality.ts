// What gives way on a slow machine. The tiles never do.
import type { Quality } from "../model/preferences.ts";

type Budget = Readonly<{
  /** The scenery's resolution, as a part of the canvas's. */
  sceneryScale: number;
  /** How long a painted scenery is shown again. Lanterns move in every frame. */
  scenerySeconds: number;
  particles: number;
}>;

export const BUDGETS: Readonly<Record<Quality, Budget>> = {
  high: { sceneryScale: 1, scenerySeconds: 0, particles: 1 },
  medium: { sceneryScale: 0.5, scenerySeconds: 0, particles: 0.7 },
  low: { sceneryScale: 1, scenerySeconds: 0.8, particles: 0.5 },
};
