// Varies a piece by who leads a match. The tune stays the same, but its octave and its accompaniment change.
import type { Piece } from "../../content/pieces/piece.ts";

/** The player is behind, level or ahead. */
export type Lead = -1 | 0 | 1;

/** Returns the same piece if the players are level, or if it has no variations for the lead. */
export function withLead(piece: Piece, lead: Lead): Piece {
  if (!piece.leadVariations || lead === 0) return piece;
  const { octaves, figure, pulse } = lead > 0 ? piece.leadVariations.ahead : piece.leadVariations.behind;
  return {
    ...piece,
    // Chords and percussion have fixed registers, so this moves only the melody.
    do: piece.do + 12 * octaves,
    sections: piece.sections.map((section) => ({ ...section, figure, pulse })),
  };
}
