// Decides which of a theme's pictures the photos replace.

import { FACE_SYMBOLS, MAX_GAME_FACES } from "../rules/index.ts";

/**
 * For each of a theme's pictures, the index of the photo that takes its place, or null where it stays. A deal uses the
 * first face symbols, so those get the photos, and the theme appears only on a board with more faces than photos.
 * `pictures` is the deal's. Its shuffle also picks the first photo, so that small boards do not always show the same.
 */
export function photoNumbers(count: number, pictures = FACE_SYMBOLS): (number | null)[] {
  const first = Math.max(0, pictures.indexOf(FACE_SYMBOLS[0]));
  return [...pictures.slice(0, MAX_GAME_FACES)].map((symbol, picture) => {
    // A painted symbol beyond the first forty stands in for the one whose picture it has taken.
    const face = FACE_SYMBOLS.indexOf(symbol);
    const rank = face < MAX_GAME_FACES ? face : picture;
    return rank < count ? (first + rank) % count : null;
  });
}
