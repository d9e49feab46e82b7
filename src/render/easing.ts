// Small numeric helpers for animation.

/** Rises linearly from 0 to 1 as `value` goes from `from` to `to`, and is clamped outside that range. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** The fraction of the distance to a target to cover in `seconds`, for smoothing that is the same at any frame rate. */
export function smoothingStep(seconds: number, halfLife: number): number {
  return 1 - 0.5 ** (seconds / halfLife);
}

/**
 * A number from 0 to 1 that looks random but depends only on the seed, for scenery that must look the same every time.
 */
export function pseudoRandom(seed: number): number {
  const wave = Math.sin(seed * 91.7 + 4.3) * 24_631.77;
  return wave - Math.floor(wave);
}
