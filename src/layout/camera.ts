// Cells to pixels and back. Drawing, picking and the accessible grid all go through one camera.
import type { Cell } from "../model/view.ts";

export type Point = Readonly<{ x: number; y: number }>;
export type Box = Point & Readonly<{ width: number; height: number }>;
export type Grid = Readonly<{ rows: number; cols: number }>;

/**
 * In CSS pixels. `x` and `y` are the grid's corner on screen; a turned board is a quarter turn clockwise.
 * `inset` rings of cells at the edge are not in play yet. A zoomed board shows only within `clip`.
 */
export type Camera = Grid & Point & Readonly<{ cell: number; turned: boolean; inset: number; clip: Box | null }>;

/** In cells: the room kept round the grid, and how far out in it a path runs. */
export const MARGIN = 0.4;
const LANE = 0.22;

/** A turn must gain this much to be worth it. */
const TURN_GAIN = 1.15;
/** A cell is at most this part of the area's shorter side, or a tiny board would be all tile. */
const LARGEST_CELL = 1 / 5;

/** Cells start and end on whole device pixels, so that faces are drawn without resampling. `turn` overrules the better fit. */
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

/** Takes fractions of cells too. */
export function centreOf(camera: Camera, cell: Cell): Point {
  const { row, col } = toScreenCell(camera, cell);
  return { x: camera.x + (col + 0.5) * camera.cell, y: camera.y + (row + 0.5) * camera.cell };
}

/** Like `centreOf`, but a cell outside the board is drawn in, to keep its path on screen. */
export function pathPoint(camera: Camera, { row, col }: Cell): Point {
  const inLane = (index: number, size: number): number =>
    Math.min(Math.max(index, camera.inset - 0.5 - LANE), size - camera.inset - 0.5 + LANE);
  return centreOf(camera, { row: inLane(row, camera.rows), col: inLane(col, camera.cols) });
}

/** Any point outside the grid gives a cell of the lane round it. */
export function cellUnder(camera: Camera, { x, y }: Point): Cell {
  const { rows, cols } = screenGrid(camera);
  const index = (offset: number, size: number): number =>
    Math.min(Math.max(Math.floor(offset / camera.cell), -1), size);
  return toBoardCell(camera, { row: index(y - camera.y, rows), col: index(x - camera.x, cols) });
}

/** One cell as seen on screen, stopping at the edge. */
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
