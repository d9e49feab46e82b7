// The moves that the bot could make, with the measures that decide how easy each one is to notice.
import { type Board, distanceBetween, type Move, placesByFace, type Ruleset, UNDEALT } from "../rules/index.ts";

/** `distance` is in rows plus columns between the two tiles, and `turns` counts the corners of the move's path. */
export type Candidate = Readonly<{ move: Move; distance: number; turns: number }>;

function toCandidate(board: Board, move: Move, turns: number): Candidate {
  return { move, distance: distanceBetween(board, move[0], move[1]), turns };
}

export function legalCandidates(board: Board, ruleset: Ruleset): Candidate[] {
  const finder = ruleset.moveFinder(board);
  return ruleset.legalMoves(board).map((move) => toCandidate(board, move, finder.turns(move)));
}

/** A free link removes any two equal tiles, so this offers the first two of each face. */
export function freeLinkCandidates(board: Board): Candidate[] {
  return placesByFace(board)
    .slice(0, UNDEALT)
    .filter((places) => places.length > 1)
    .map(([first, second]) => toCandidate(board, [first, second], 0));
}
