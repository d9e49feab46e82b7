// The little arithmetic that animations share.

/** 0 up to `from`, 1 from `to` on. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** How much of the way to a target to go in `seconds`, whatever the frame rate. */
export function approach(seconds: number, halfLife: number): number {
  return 1 - 0.5 ** (seconds / halfLife);
}

/** A fixed number from 0 to 1 for each seed, for scenery that must look the same every time. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 91.7 + 4.3) * 24_631.77;
  return wave - Math.floor(wave);
}
