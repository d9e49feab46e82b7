// The measures of the hidden levels' twists.
import type { Cell } from "./board.ts";

/** The carousel turns after every this many pairs. */
export const CAROUSEL_PAIRS = 6;

/** In cells. */
const LANTERN_REACH = 3.2;

export function isLit(cell: Cell, lanterns: readonly Cell[]): boolean {
  return lanterns.some(({ row, col }) => Math.hypot(cell.row - row, cell.col - col) <= LANTERN_REACH);
}
