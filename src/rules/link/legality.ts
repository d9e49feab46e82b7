// The link rule. `canLink` alone decides whether two tiles link, and it does so without finding their path.
import { type Board, EMPTY, MAX_SIDE, type Pair, UNDEALT } from "../board.ts";

/**
 * For each place and direction, the farthest column or row that a straight line from it reaches through empty cells. A
 * line that leaves the board ends in the lane just outside it, at -1 or at the board's size.
 */
export type Sight = Readonly<{
  rows: number;
  cols: number;
  left: Int8Array;
  right: Int8Array;
  up: Int8Array;
  down: Int8Array;
}>;

/** Works out the sight lines along one row or column, in both directions at once. */
function scanLine(
  cells: Uint8Array,
  backward: Int8Array,
  forward: Int8Array,
  start: number,
  stride: number,
  count: number,
): void {
  let behind = -1;
  let ahead = count;
  for (let index = 0, early = start, late = start + (count - 1) * stride; index < count; index++) {
    backward[early] = behind;
    forward[late] = ahead;
    if (cells[early] !== EMPTY) behind = index + 1;
    if (cells[late] !== EMPTY) ahead = count - index - 2;
    early += stride;
    late -= stride;
  }
}

type Rays = Pick<Sight, "left" | "right" | "up" | "down">;

function blankRays(size: number): Rays {
  return { left: new Int8Array(size), right: new Int8Array(size), up: new Int8Array(size), down: new Int8Array(size) };
}

export function sightLines({ rows, cols, cells }: Board): Sight {
  const { left, right, up, down } = blankRays(cells.length);
  for (let row = 0; row < rows; row++) scanLine(cells, left, right, row * cols, 1, cols);
  for (let col = 0; col < cols; col++) scanLine(cells, up, down, col, cols, rows);
  return { rows, cols, left, right, up, down };
}

/** Updates the sight lines of a place's row and column, after that place has been emptied or filled. */
export function rescan({ left, right, up, down }: Sight, { rows, cols, cells }: Board, place: number): void {
  const col = place % cols;
  scanLine(cells, left, right, place - col, 1, cols);
  scanLine(cells, up, down, col, cols, rows);
}

/**
 * Whether a path of at most two turns joins two different tiles, whatever their faces. Such a path has three parts:
 * a straight line out of each tile, either of which may have no length, and a segment at right angles that joins them.
 * So it is enough to try the joining segment in each column, and each row, that both tiles can see.
 */
export function canLink({ rows, cols, left, right, up, down }: Sight, a: number, b: number): boolean {
  const firstCol = Math.max(left[a], left[b]);
  const lastCol = Math.min(right[a], right[b]);
  const firstRow = Math.max(up[a], up[b]);
  const lastRow = Math.min(down[a], down[b]);
  if (firstCol > lastCol && firstRow > lastRow) return false;
  // If both tiles see the same lane outside the board they link, because that lane is always empty.
  if (firstCol < 0 || firstRow < 0 || lastCol === cols || lastRow === rows) return true;
  const rowA = (a / cols) | 0;
  const rowB = (b / cols) | 0;
  const colA = a - rowA * cols;
  const colB = b - rowB * cols;
  if (rowA !== rowB) {
    const top = Math.min(rowA, rowB);
    const aboveBottom = Math.max(rowA, rowB) - 1;
    for (let col = firstCol; col <= lastCol; col++) if (down[top * cols + col] >= aboveBottom) return true;
  }
  if (colA !== colB) {
    const leftmost = Math.min(colA, colB);
    const beforeLast = Math.max(colA, colB) - 1;
    for (let row = firstRow; row <= lastRow; row++) if (right[row * cols + leftmost] >= beforeLast) return true;
  }
  return false;
}

const NONE = -1;

/** `legalMoves` reuses these buffers, because allocating them on each call would slow it by a tenth or more. */
const scratchRays = blankRays(MAX_SIDE * MAX_SIDE);
const firstOfFace = new Int16Array(UNDEALT);
const nextOfFace = new Int16Array(MAX_SIDE * MAX_SIDE);

/**
 * Builds a linked list of each face's tiles in `firstOfFace` and `nextOfFace`, and works out only the sight lines that
 * `canLink` will read for them. It skips a tile that is surrounded by walls and other faces, since that tile has no
 * move and no path crosses it. On a full board most tiles are skipped.
 */
function indexOpenTiles({ rows, cols, cells, frozen }: Board): Sight {
  const { left, right, up, down } = scratchRays;
  firstOfFace.fill(NONE);
  for (let row = rows - 1, place = cells.length - 1; row >= 0; row--) {
    for (let col = cols - 1; col >= 0; col--, place--) {
      const face = cells[place];
      const before = col > 0 ? cells[place - 1] : EMPTY;
      const after = col < cols - 1 ? cells[place + 1] : EMPTY;
      const above = row > 0 ? cells[place - cols] : EMPTY;
      const below = row < rows - 1 ? cells[place + cols] : EMPTY;
      const shutIn = (face | before | after | above | below) < EMPTY;
      if (shutIn && before !== face && after !== face && above !== face && below !== face) continue;
      right[place] = after !== EMPTY ? col : col < cols - 1 ? right[place + 1] : cols;
      down[place] = below !== EMPTY ? row : row < rows - 1 ? down[place + cols] : rows;
      if (face >= UNDEALT || frozen[place]) continue;
      let leftmost = col;
      let top = row;
      for (let at = place - 1; leftmost > 0 && cells[at] === EMPTY; at--) leftmost--;
      for (let at = place - cols; top > 0 && cells[at] === EMPTY; at -= cols) top--;
      left[place] = leftmost > 0 ? leftmost : -1;
      up[place] = top > 0 ? top : -1;
      nextOfFace[place] = firstOfFace[face];
      firstOfFace[face] = place;
    }
  }
  return { rows, cols, left, right, up, down };
}

/** Lists the legal moves by face and then in reading order, each once, up to a limit of `most`. */
export function legalMoves(board: Board, most: number = Infinity): Pair[] {
  const sight = indexOpenTiles(board);
  const moves: Pair[] = [];
  for (let face = 0; face < UNDEALT; face++) {
    for (let first = firstOfFace[face]; first !== NONE; first = nextOfFace[first]) {
      for (let second = nextOfFace[first]; second !== NONE; second = nextOfFace[second]) {
        if (canLink(sight, first, second) && moves.push([first, second]) >= most) return moves;
      }
    }
  }
  return moves;
}
