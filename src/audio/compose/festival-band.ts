// The drums, cymbals and gong that play along with any piece during a Festival.
import type { Piece } from "../../content/pieces/piece.ts";
import { percussionBar, type Score } from "./score.ts";

/** The strokes of a bar's first beat, of each beat between, and of its last. A drum starts every one of them. */
type Part = readonly [first: string, between: string, last: string];

const BRISK: readonly Part[] = [
  ["D-dd", "Dd", "Dddd"],
  ["Cc", "0C", "gC"],
];
/** Under a slow piece the band plays twice as fast as the beat. */
const DOUBLE_TIME: readonly Part[] = [
  ["D-ddD-d-", "D-d-d-dd", "D-dddddd"],
  ["Cc0c", "0cCc", "gcgC"],
];
const BRISK_FROM_BEATS_PER_MINUTE = 90;

/** One bar, which repeats. */
export function festivalBand(piece: Piece): Score {
  const parts = piece.beatsPerMinute >= BRISK_FROM_BEATS_PER_MINUTE ? BRISK : DOUBLE_TIME;
  const patterns = parts.map(
    ([first, between, last]) => `${first} ${`${between} `.repeat(piece.beatsPerBar - 2)}${last}`,
  );
  return percussionBar(piece, patterns);
}
