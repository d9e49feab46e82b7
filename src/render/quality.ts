// What each quality level saves on. Tiles are drawn in full at every level.
import type { Quality } from "../model/preferences.ts";

export type QualityLevel = Readonly<{
  /** The background's resolution, as a fraction of the canvas's. */
  sceneryScale: number;
  /** The whole background is repainted once in this time, or sooner if a colour channel has changed by `lightStep`. */
  scenerySeconds: number;
  lightStep: number;
  /** A repaint is split into this many interleaved sets of thin stripes, to spread the work over several frames. */
  stripes: number;
  /** The fraction of the particles that are drawn. */
  particles: number;
}>;

/**
 * A tenth of a second is often enough, because the lake's ripples move less than a pixel in that time at 1080p. The
 * lanterns are drawn separately, and move in every frame.
 */
export const QUALITY_LEVELS: Readonly<Record<Quality, QualityLevel>> = {
  high: { sceneryScale: 1, scenerySeconds: 0.1, lightStep: 4 / 255, stripes: 6, particles: 1 },
  medium: { sceneryScale: 0.5, scenerySeconds: 0.1, lightStep: 4 / 255, stripes: 6, particles: 0.7 },
  low: { sceneryScale: 1, scenerySeconds: 0.8, lightStep: Infinity, stripes: 1, particles: 0.5 },
};
