// The numbers behind the twists, which are the special rules of the hidden levels.
import type { Cell } from "./board.ts";

/** Under the carousel twist, the board makes a half turn each time this many pairs have been removed. */
export const CAROUSEL_PAIRS = 6;

/** Under the lanternlight twist, tiles are face up within this many cells of the last pair. */
const LIGHT_RADIUS = 3.2;

export function isLit(cell: Cell, lights: readonly Cell[]): boolean {
  return lights.some(({ row, col }) => Math.hypot(cell.row - row, cell.col - col) <= LIGHT_RADIUS);
}
