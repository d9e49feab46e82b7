// The grid that every rule reads. A place is a cell's number in reading order: row × cols + col.

/** From 0. Row or column -1, and the board's size, lie outside it. */
export type Cell = { row: number; col: number };

export type Board = Readonly<{
  rows: number;
  cols: number;
  /** Per place: a face (an index into FACE_SYMBOLS), UNDEALT, WALL or EMPTY. */
  cells: Uint8Array;
  /** Per place: 1 where the tile is frozen. */
  frozen: Uint8Array;
}>;

/** Two places. */
export type Pair = readonly [number, number];

export const FACE_SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
export const UNDEALT = FACE_SYMBOLS.length;
export const WALL = UNDEALT + 1;
/** A bit of its own above every other value, which lets moves.ts test several cells at once. */
export const EMPTY = 64;

export const MAX_SIDE = 40;

export function emptyBoard(rows: number, cols: number): Board {
  return { rows, cols, cells: new Uint8Array(rows * cols).fill(EMPTY), frozen: new Uint8Array(rows * cols) };
}

export function copyBoard(board: Board): Board {
  return { rows: board.rows, cols: board.cols, cells: board.cells.slice(), frozen: board.frozen.slice() };
}

export function cellAt(grid: { cols: number }, place: number): Cell {
  return { row: Math.floor(place / grid.cols), col: place % grid.cols };
}

export function placeOf(grid: { cols: number }, cell: Cell): number {
  return cell.row * grid.cols + cell.col;
}

export function isInside(grid: { rows: number; cols: number }, { row, col }: Cell): boolean {
  return row >= 0 && row < grid.rows && col >= 0 && col < grid.cols;
}

export function hasTile(board: Board, place: number): boolean {
  return board.cells[place] <= UNDEALT;
}

/** A tile that can be selected and can slide. */
export function hasLooseTile(board: Board, place: number): boolean {
  return hasTile(board, place) && !board.frozen[place];
}

export function tilePlaces(board: Board): number[] {
  const places: number[] = [];
  for (let place = 0; place < board.cells.length; place++) if (hasTile(board, place)) places.push(place);
  return places;
}

export function neighbours({ rows, cols }: Board, place: number): number[] {
  const col = place % cols;
  const beside: number[] = [];
  if (place >= cols) beside.push(place - cols);
  if (col > 0) beside.push(place - 1);
  if (col < cols - 1) beside.push(place + 1);
  if (place < (rows - 1) * cols) beside.push(place + cols);
  return beside;
}

/** The places of each face's tiles in reading order, indexed by face; undealt tiles come last. */
export function placesByFace(board: Board, counts: (board: Board, place: number) => boolean = hasTile): number[][] {
  const groups: number[][] = [];
  for (let face = 0; face <= UNDEALT; face++) groups.push([]);
  for (let place = 0; place < board.cells.length; place++) {
    if (counts(board, place)) groups[board.cells[place]].push(place);
  }
  return groups;
}

/** The dealt faces that are on the board, in symbol order. */
export function facesOn(board: Board): number[] {
  return placesByFace(board).flatMap((places, face) => (places.length > 0 && face !== UNDEALT ? [face] : []));
}
