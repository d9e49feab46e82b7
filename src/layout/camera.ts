// Converts between cells and pixels. Drawing, picking and the accessible grid all use the same camera.
import type { Cell } from "../model/view.ts";

export type Point = Readonly<{ x: number; y: number }>;
export type Box = Point & Readonly<{ width: number; height: number }>;
export type Grid = Readonly<{ rows: number; cols: number }>;

/**
 * In CSS pixels. `x` and `y` are the grid's corner on screen; a turned board is a quarter turn clockwise.
 * `inset` rings of cells at the edge are not in play yet. A zoomed board shows only within `clip`.
 */
export type Camera = Grid & Point & Readonly<{ cell: number; turned: boolean; inset: number; clip: Box | null }>;

/** The size of a picture that is drawn apart from the screen, and the part of it that the board may fill, in pixels. */
export type StillLayout = Readonly<{ width: number; height: number; board: Box; faceDown: boolean }>;

/** In cells: the space kept round the grid, and how far outside the grid a path that goes round the edge is drawn. */
export const MARGIN = 0.4;
const PATH_OFFSET = 0.22;

/** The board is rotated only if that makes its cells larger by this factor. */
const TURN_GAIN = 1.15;
/** A cell is at most this fraction of the area's shorter side, so that a tiny board does not get huge tiles. */
const LARGEST_CELL = 1 / 5;

/**
 * Fits a grid into an area. Cells start and end on whole device pixels, so that faces are drawn without resampling.
 * `turn` forces the rotation on or off, instead of choosing the better fit.
 */
export function fitCamera(
  { rows, cols, inset = 0 }: Grid & { inset?: number },
  area: Box,
  pixelRatio: number,
  turn?: boolean,
): Camera {
  const fit = (across: number, down: number): number =>
    Math.min(
      area.width / (across + 2 * (MARGIN - inset)),
      area.height / (down + 2 * (MARGIN - inset)),
      Math.min(area.width, area.height) * LARGEST_CELL,
    );
  const turned = turn ?? fit(rows, cols) >= fit(cols, rows) * TURN_GAIN;
  const [across, down] = turned ? [rows, cols] : [cols, rows];
  const cell = Math.max(1, Math.floor(fit(across, down) * pixelRatio)) / pixelRatio;
  const snap = (position: number): number => Math.round(position * pixelRatio) / pixelRatio;
  const x = snap(area.x + (area.width - across * cell) / 2);
  const y = snap(area.y + (area.height - down * cell) / 2);
  return { rows, cols, x, y, cell, turned, inset, clip: null };
}

/** The rows and columns as laid out on screen. */
export function screenGrid({ rows, cols, turned }: Camera): Grid {
  return turned ? { rows: cols, cols: rows } : { rows, cols };
}

export function gridBox(camera: Camera): Box {
  const { rows, cols } = screenGrid(camera);
  return { x: camera.x, y: camera.y, width: cols * camera.cell, height: rows * camera.cell };
}

/** The part of the grid that is in play. */
export function playBox(camera: Camera): Box {
  const { x, y, width, height } = gridBox(camera);
  const rim = camera.inset * camera.cell;
  return { x: x + rim, y: y + rim, width: width - 2 * rim, height: height - 2 * rim };
}

export function toScreenCell(camera: Camera, { row, col }: Cell): Cell {
  return camera.turned ? { row: col, col: camera.rows - 1 - row } : { row, col };
}

export function toBoardCell(camera: Camera, { row, col }: Cell): Cell {
  return camera.turned ? { row: camera.rows - 1 - col, col: row } : { row, col };
}

/** The row and column may be fractional. */
export function centreOf(camera: Camera, cell: Cell): Point {
  const { row, col } = toScreenCell(camera, cell);
  return { x: camera.x + (col + 0.5) * camera.cell, y: camera.y + (row + 0.5) * camera.cell };
}

/** Like `centreOf`, but a cell outside the board is moved closer to it, so that the path stays within the margin. */
export function pathPoint(camera: Camera, { row, col }: Cell): Point {
  const inLane = (index: number, size: number): number =>
    Math.min(Math.max(index, camera.inset - 0.5 - PATH_OFFSET), size - camera.inset - 0.5 + PATH_OFFSET);
  return centreOf(camera, { row: inLane(row, camera.rows), col: inLane(col, camera.cols) });
}

/** A point outside the grid gives the nearest cell in the ring just outside it. */
export function cellUnder(camera: Camera, { x, y }: Point): Cell {
  const { rows, cols } = screenGrid(camera);
  const index = (offset: number, size: number): number =>
    Math.min(Math.max(Math.floor(offset / camera.cell), -1), size);
  return toBoardCell(camera, { row: index(y - camera.y, rows), col: index(x - camera.x, cols) });
}

/** Moves by rows and columns as they are seen on screen, and stops at the edge of the part in play. */
export function stepOnScreen(camera: Camera, from: Cell, down: number, across: number): Cell {
  const { rows, cols } = screenGrid(camera);
  const { row, col } = toScreenCell(camera, from);
  const within = (index: number, size: number): number =>
    Math.min(Math.max(index, camera.inset), size - 1 - camera.inset);
  return toBoardCell(camera, { row: within(row + down, rows), col: within(col + across, cols) });
}

export function sameCell(first: Cell | null, second: Cell | null): boolean {
  return first?.row === second?.row && first?.col === second?.col;
}
