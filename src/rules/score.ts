// Combos and points.

/** How big a combo's effects are. The tier is 0 below 3 hits, and goes up by one at 3, 5, 10 and 20 hits. */
export type ComboTier = 0 | 1 | 2 | 3 | 4;

const TIER_THRESHOLDS: readonly number[] = [3, 5, 10, 20];

export function comboWindowMs(relaxed: boolean): number {
  return relaxed ? 4000 : 2000;
}

export function comboTier(count: number): ComboTier {
  return TIER_THRESHOLDS.filter((threshold) => count >= threshold).length as ComboTier;
}

export function pairPoints(comboCount: number): number {
  return 10 * comboCount;
}

/** The points for the time left. Seconds are rounded up, as they are on the clock that the player sees. */
export function timeBonus(msLeft: number): number {
  return 5 * Math.ceil(msLeft / 1000);
}
