// Combos and points.

/** 0 below three hits, then 1 to 4 from 3, 5, 10 and 20 hits. */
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

/** The clock shows whole seconds rounded up, and the bonus agrees with it. */
export function timeBonus(msLeft: number): number {
  return 5 * Math.ceil(msLeft / 1000);
}
