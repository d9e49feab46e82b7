// How a piece follows the lead in a match: the same tune and bars, in another register and over other patterns.
import type { Piece } from "../../content/pieces/piece.ts";

/** The player is behind, level or ahead. */
export type Lead = -1 | 0 | 1;

/** The piece itself if the lead makes no difference to it. */
export function withLead(piece: Piece, lead: Lead): Piece {
  if (!piece.stances || lead === 0) return piece;
  const { octaves, figure, pulse } = lead > 0 ? piece.stances.ahead : piece.stances.behind;
  return {
    ...piece,
    // Chords and percussion have fixed registers, so this moves only the melody.
    do: piece.do + 12 * octaves,
    sections: piece.sections.map((section) => ({ ...section, figure, pulse })),
  };
}
