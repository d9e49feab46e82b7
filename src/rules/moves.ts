// Which tiles link, without their paths: the fast test that dealing, solving and dead-board detection share.
import { type Board, EMPTY, hasLooseTile, type Pair, placesByFace, tilePlaces, UNDEALT } from "./board.ts";

/** Per place, the farthest column or row that a straight path from it reaches, the lane outside included. */
export type Sight = Readonly<{
  rows: number;
  cols: number;
  left: Int8Array;
  right: Int8Array;
  up: Int8Array;
  down: Int8Array;
}>;

export function sightLines({ rows, cols, cells }: Board): Sight {
  const size = rows * cols;
  const all = new Int8Array(size * 4);
  const [left, right, up, down] = [0, 1, 2, 3].map((part) => all.subarray(part * size, (part + 1) * size));
  for (let row = 0, place = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, place++) {
      left[place] = col === 0 ? -1 : cells[place - 1] === EMPTY ? left[place - 1] : col;
      up[place] = row === 0 ? -1 : cells[place - cols] === EMPTY ? up[place - cols] : row;
    }
  }
  for (let row = rows - 1, place = size - 1; row >= 0; row--) {
    for (let col = cols - 1; col >= 0; col--, place--) {
      right[place] = col === cols - 1 ? cols : cells[place + 1] === EMPTY ? right[place + 1] : col;
      down[place] = row === rows - 1 ? rows : cells[place + cols] === EMPTY ? down[place + cols] : row;
    }
  }
  return { rows, cols, left, right, up, down };
}

/**
 * Whether a path of at most two turns joins two places, whatever their faces. Every such path is a
 * crossbar between a straight run from each tile, where either run may have no length.
 */
export function canLink({ rows, cols, left, right, up, down }: Sight, a: number, b: number): boolean {
  const rowA = Math.floor(a / cols);
  const rowB = Math.floor(b / cols);
  const colA = a - rowA * cols;
  const colB = b - rowB * cols;
  if (rowA !== rowB) {
    const top = Math.min(rowA, rowB);
    const aboveBottom = Math.max(rowA, rowB) - 1;
    for (let col = Math.max(left[a], left[b]), last = Math.min(right[a], right[b]); col <= last; col++) {
      if (col < 0 || col === cols || down[top * cols + col] >= aboveBottom) return true;
    }
  }
  if (colA !== colB) {
    const first = Math.min(colA, colB);
    const beforeLast = Math.max(colA, colB) - 1;
    for (let row = Math.max(up[a], up[b]), last = Math.min(down[a], down[b]); row <= last; row++) {
      if (row < 0 || row === rows || right[row * cols + first] >= beforeLast) return true;
    }
  }
  return false;
}

function* linkablePairs(board: Board, groups: readonly number[][]): Generator<Pair, void> {
  const sight = sightLines(board);
  for (const places of groups) {
    for (let first = 0; first < places.length; first++) {
      for (let second = first + 1; second < places.length; second++) {
        if (canLink(sight, places[first], places[second])) yield [places[first], places[second]];
      }
    }
  }
}

/** Every legal move once, by face and then in reading order, found as it is read. */
export function legalMoves(board: Board): Generator<Pair, void> {
  return linkablePairs(board, placesByFace(board, hasLooseTile).slice(0, UNDEALT));
}

/** `dead`: a reshuffle would give a move. `sealed`: no arrangement has one, so only a free link helps. */
export type Standing = "open" | "dead" | "sealed" | "cleared";

export function standingOf(board: Board): Standing {
  if (!legalMoves(board).next().done) return "open";
  const tiles = tilePlaces(board);
  if (tiles.length === 0) return "cleared";
  const loose = tiles.filter((place) => hasLooseTile(board, place));
  return linkablePairs(board, [loose]).next().done ? "sealed" : "dead";
}
