// The dead-board test: whether a board has a move, and if not, whether a reshuffle could give it one.
import { type Board, hasLooseTile, tilePlaces } from "./board.ts";
import { linkRuleset } from "./link/ruleset.ts";
import type { Ruleset } from "./ruleset.ts";

/**
 * An `open` board has a legal move. A `dead` board has none, but a reshuffle would give it one. On a `sealed` board
 * no arrangement of the faces has a move, so only a free link helps. A `cleared` board has no tiles left.
 */
export type Standing = "open" | "dead" | "sealed" | "cleared";

export function standingOf(board: Board, ruleset: Ruleset = linkRuleset): Standing {
  if (ruleset.legalMoves(board, 1).length > 0) return "open";
  const tiles = tilePlaces(board);
  if (tiles.length === 0) return "cleared";
  const loose = tiles.filter((place) => hasLooseTile(board, place));
  const finder = ruleset.moveFinder(board);
  const hasPartner = (first: number): boolean =>
    loose.some((second) => first < second && finder.between(first, second).length > 0);
  return loose.some(hasPartner) ? "dead" : "sealed";
}
