// Zoom and pan, for a board whose cells would be too small to hit.
import { type Box, type Camera, gridBox, MARGIN, type Point, screenGrid } from "./camera.ts";

/** `centre` is the point of the grid in the middle of the area, in cells from its corner on screen. */
export type ZoomAndPan = Readonly<{ zoom: number; centre: Point }>;

/** Zooming in stops when a cell is this many CSS pixels wide. */
const MAX_CELL = 72;

/**
 * On a zoomable board a touch selects only on release, since it may become a pan. The limits keep a Classic board from
 * being zoomable on a phone, so that it responds as the finger goes down.
 */
export function isZoomable({ cell, rows, cols }: Camera): boolean {
  return cell < (rows * cols > 200 ? 48 : 24);
}

export function middleOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The smallest box that holds all the points. */
export function boundsOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** `fitted` is the camera that shows the whole board. It is returned unchanged if the board is not zoomed in. */
export function zoomedCamera(fitted: Camera, area: Box, state: ZoomAndPan | null, pixelRatio: number): Camera {
  if (!state || !isZoomable(fitted)) return fitted;
  const snap = (length: number): number => Math.round(length * pixelRatio) / pixelRatio;
  const cell = snap(fitted.cell * state.zoom);
  if (cell <= fitted.cell) return fitted;
  const { rows, cols } = screenGrid(fitted);
  /** The grid may not be offset away from the area's edge; one that fits stays in the middle. */
  function corner(start: number, room: number, cells: number, centre: number): number {
    const slack = Math.max(0, (cells + 2 * MARGIN) * cell - room) / 2;
    const offset = Math.min(slack, Math.max(-slack, (cells / 2 - centre) * cell));
    return snap(start + (room - cells * cell) / 2 + offset);
  }
  const [x, y] = [corner(area.x, area.width, cols, state.centre.x), corner(area.y, area.height, rows, state.centre.y)];
  return { ...fitted, cell, x, y, clip: area };
}

/** The state after a gesture that scales the board by `factor` about the point `from`, and moves that point to `to`. */
export function nextZoomAndPan(
  fitted: Camera,
  shown: Camera,
  area: Box,
  from: Point,
  to: Point,
  factor: number,
): ZoomAndPan {
  const cell = Math.min(Math.max(shown.cell * factor, fitted.cell), Math.max(MAX_CELL, fitted.cell));
  const [middle, { x, y }] = [middleOf(area), gridBox(shown)];
  const centre = {
    x: (from.x - x) / shown.cell + (middle.x - to.x) / cell,
    y: (from.y - y) / shown.cell + (middle.y - to.y) / cell,
  };
  return { zoom: cell / fitted.cell, centre };
}

/** The nearest point that is a whole cell inside the area. */
export function clampToArea(point: Point, area: Box, cell: number): Point {
  const within = (value: number, start: number, room: number): number =>
    Math.min(Math.max(value, start + cell), start + room - cell);
  return { x: within(point.x, area.x, area.width), y: within(point.y, area.y, area.height) };
}

/** Whether the point is at least `margin` inside the area. */
export function isInArea(point: Point, area: Box, margin: number): boolean {
  const { x, y } = clampToArea(point, area, margin);
  return x === point.x && y === point.y;
}
