// A player's rating from quick matches, as it is shown: points, and the rank that they reach.

/** Each rank, with the points at which it begins. An average player settles near 650. */
export const RATING_RANKS = [
  { name: "spark", from: 0 },
  { name: "candle", from: 100 },
  { name: "oilLamp", from: 250 },
  { name: "lotusLantern", from: 450 },
  { name: "redLantern", from: 650 },
  { name: "firework", from: 850 },
  { name: "dragonLantern", from: 1100 },
  { name: "fullMoon", from: 1400 },
] as const;

/** `change` is what the latest match in this room added or took, once it is known. */
export type ShownRating = Readonly<{ points: number; change: number | null }>;

/** An index into `RATING_RANKS`. */
export function ratingRankOf(points: number): number {
  return RATING_RANKS.filter(({ from }) => from <= points).length - 1;
}
