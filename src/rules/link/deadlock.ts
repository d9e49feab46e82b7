// A quick proof that a board on which nothing slides can't be cleared. The solver would have to try every order of the
// other moves to find that out, which is beyond its budget on most large boards.
import { type Board, copyBoard, EMPTY, placesByFace, tilePlaces } from "../board.ts";
import { canLink, rescan, sightLines } from "./legality.ts";

/**
 * Plays an easier game, in which a tile goes as soon as it links to any cell where its face has been. A removal can
 * only open paths, so a tile that is left in that game is left in every real one.
 */
export function hasDeadlock(start: Board): boolean {
  const board = copyBoard(start);
  const groups = placesByFace(start);
  const sight = sightLines(board);
  function stays(place: number): boolean {
    if (!groups[start.cells[place]].some((other) => other !== place && canLink(sight, place, other))) return true;
    board.cells[place] = EMPTY;
    rescan(sight, board, place);
    return false;
  }
  for (let left = tilePlaces(board); left.length > 0; ) {
    const before = left.length;
    left = left.filter(stays);
    if (left.length === before) return true;
  }
  return false;
}
