// The baseline for listing moves: the textbook test of a path, tried on every pair of equal tiles.
import { type Board, EMPTY, hasLooseTile, type Pair, placesByFace, UNDEALT } from "../../src/rules/index.ts";

const ROW_STEPS = [0, 1, 0, -1];
const COL_STEPS = [1, 0, -1, 0];

function isFree({ rows, cols, cells }: Board, row: number, col: number): boolean {
  return row < 0 || col < 0 || row >= rows || col >= cols || cells[row * cols + col] === EMPTY;
}

/** Whether two cells of one row or column have nothing between them. */
function straight(board: Board, row: number, col: number, toRow: number, toCol: number): boolean {
  const down = Math.sign(toRow - row);
  const across = Math.sign(toCol - col);
  for (let r = row + down, c = col + across; r !== toRow || c !== toCol; r += down, c += across) {
    if (!isFree(board, r, c)) return false;
  }
  return true;
}

function withinOneTurn(board: Board, row: number, col: number, toRow: number, toCol: number): boolean {
  if (row === toRow || col === toCol) return straight(board, row, col, toRow, toCol);
  return (
    (isFree(board, row, toCol) && straight(board, row, col, row, toCol) && straight(board, row, toCol, toRow, toCol)) ||
    (isFree(board, toRow, col) && straight(board, row, col, toRow, col) && straight(board, toRow, col, toRow, toCol))
  );
}

function withinTwoTurns(board: Board, from: number, to: number): boolean {
  const { rows, cols } = board;
  const row = Math.floor(from / cols);
  const col = from % cols;
  const toRow = Math.floor(to / cols);
  const toCol = to % cols;
  if (withinOneTurn(board, row, col, toRow, toCol)) return true;
  for (let heading = 0; heading < 4; heading++) {
    const down = ROW_STEPS[heading];
    const across = COL_STEPS[heading];
    for (let r = row + down, c = col + across; r >= -1 && c >= -1 && r <= rows && c <= cols; r += down, c += across) {
      if (!isFree(board, r, c)) break;
      if (withinOneTurn(board, r, c, toRow, toCol)) return true;
    }
  }
  return false;
}

export function movesByEveryPair(board: Board): Pair[] {
  const moves: Pair[] = [];
  for (const places of placesByFace(board, hasLooseTile).slice(0, UNDEALT)) {
    for (let first = 0; first < places.length; first++) {
      for (let second = first + 1; second < places.length; second++) {
        if (withinTwoTurns(board, places[first], places[second])) moves.push([places[first], places[second]]);
      }
    }
  }
  return moves;
}
