// The grid that every rule reads. A place is a cell's number in reading order: row × cols + col.
import type { Goals } from "./goals/goal.ts";

/** Rows and columns count from 0. A path may also use row or column -1, and the one just past the far edge. */
export type Cell = { row: number; col: number };

export type Board = Readonly<{
  rows: number;
  cols: number;
  /** What is at each place: a face (an index into FACE_SYMBOLS), UNDEALT, WALL, EMPTY or LANTERN. */
  cells: Uint8Array;
  /** Holds 1 at each place whose tile is frozen, LOCKED at each whose tile is locked, and 0 elsewhere. */
  frozen: Uint8Array;
  goals?: Goals;
}>;

/** The places of two tiles. */
export type Pair = readonly [number, number];

export const FACE_SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** A tile that has not been given a face yet. Board text writes it as `?`. */
export const UNDEALT = FACE_SYMBOLS.length;
export const WALL = UNDEALT + 1;
/** This is a single bit above every tile and wall, so link/legality.ts can test several cells with one bitwise OR. */
export const EMPTY = 64;
/** It blocks paths as a wall does, but slides. Board text writes it as a wall. */
export const LANTERN = EMPTY + 1;

/** A locked tile is a frozen one that its neighbours can't thaw. */
export const LOCKED = 2;

export const MAX_SIDE = 40;

export function emptyBoard(rows: number, cols: number): Board {
  return { rows, cols, cells: new Uint8Array(rows * cols).fill(EMPTY), frozen: new Uint8Array(rows * cols) };
}

export function copyBoard(board: Board): Board {
  const { rows, cols, cells, frozen, goals } = board;
  return { rows, cols, cells: cells.slice(), frozen: frozen.slice(), goals };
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

/** A loose tile is one that is not frozen, so it can be selected and can slide. */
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

/** In rows plus columns. */
export function distanceBetween(grid: { cols: number }, first: number, second: number): number {
  const [from, to] = [cellAt(grid, first), cellAt(grid, second)];
  return Math.abs(from.row - to.row) + Math.abs(from.col - to.col);
}

/** Of several places that are equally near, it returns the first. */
export function nearestTo(grid: { cols: number }, place: number, others: readonly number[]): number {
  const distance = (other: number): number => distanceBetween(grid, place, other);
  return others.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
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
