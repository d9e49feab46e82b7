// The pairs that the simulated player could take, and how bent each one is.
import {
  type Board,
  type Cell,
  cellAt,
  legalMoves,
  placeOf,
  placesByFace,
  type Sight,
  sightLines,
  UNDEALT,
} from "../rules/index.ts";

export type Candidate = Readonly<{ from: Cell; to: Cell; turns: number }>;

/** For two tiles that link, `from` first in reading order. Finding their paths would take several times as long. */
function turnsBetween(sight: Sight, from: Cell, to: Cell): number {
  const [a, b] = [placeOf(sight, from), placeOf(sight, to)];
  if (from.row === to.row) return sight.right[a] === to.col - 1 ? 0 : 2;
  if (from.col === to.col) return sight.down[a] === to.row - 1 ? 0 : 2;
  const reaches = (place: number, col: number): boolean => sight.left[place] <= col && col <= sight.right[place];
  const acrossThenDown = reaches(a, to.col) && sight.up[b] <= from.row;
  const downThenAcross = sight.down[a] >= to.row && reaches(b, from.col);
  return acrossThenDown || downThenAcross ? 1 : 2;
}

export function linkedPairs(board: Board): Candidate[] {
  const sight = sightLines(board);
  return [...legalMoves(board)].map(([first, second]) => {
    const [from, to] = [cellAt(board, first), cellAt(board, second)];
    return { from, to, turns: turnsBetween(sight, from, to) };
  });
}

/** Under a free link any two equal tiles will do. */
export function equalPairs(board: Board): Candidate[] {
  return placesByFace(board)
    .slice(0, UNDEALT)
    .filter((places) => places.length > 1)
    .map(([from, to]) => ({ from: cellAt(board, from), to: cellAt(board, to), turns: 0 }));
}
