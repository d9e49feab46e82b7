// The player's own photos, and their limits.

/** `face` is the cropped square, as a JPEG in a `data:` address. `at` is when it was added, which gives the order. */
export type Photo = Readonly<{ id: string; at: number; face: string }>;

export const MIN_PHOTOS = 4;
export const MAX_PHOTOS = 40;

/** The time now, or just after `before` if the clock has not passed that. It orders photos and marks their changes. */
export function laterThan(before?: number | null): number {
  return Math.max(Date.now(), (before ?? 0) + 1);
}
