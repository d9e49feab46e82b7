// The geometry of the push rule: how far a tile can be dragged, what it pushes, and what it sees from where it stops.
import { type Board, cellAt, EMPTY, hasLooseTile } from "../board.ts";

/** A direction, as rows down and columns across. */
export type Heading = readonly [number, number];

export const HEADINGS: readonly Heading[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Each step along a heading adds this to a place's number. */
export function strideOf({ cols }: Board, heading: Heading): number {
  return heading[0] * cols + heading[1];
}

/** How many cells lie between a place and the board's edge. */
function cellsAhead({ rows, cols }: Board, place: number, heading: Heading): number {
  const [index, size] = heading[0] === 0 ? [place % cols, cols] : [Math.floor(place / cols), rows];
  return heading[0] + heading[1] < 0 ? index : size - 1 - index;
}

/** How many empty cells follow a place without a break. */
export function gapAhead(board: Board, place: number, heading: Heading): number {
  const [stride, most] = [strideOf(board, heading), cellsAhead(board, place, heading)];
  let gap = 0;
  while (gap < most && board.cells[place + (gap + 1) * stride] === EMPTY) gap++;
  return gap;
}

/** The place of the first tile or wall that lies ahead, or -1 if the view reaches the edge. */
export function seenAhead(board: Board, place: number, heading: Heading): number {
  const gap = gapAhead(board, place, heading);
  return gap < cellsAhead(board, place, heading) ? place + (gap + 1) * strideOf(board, heading) : -1;
}

/** The tile at `place` and the unbroken run of loose tiles that it would push, and how many cells they can all move. */
export function runAhead(board: Board, place: number, heading: Heading): { run: number[]; reach: number } {
  const [stride, most] = [strideOf(board, heading), cellsAhead(board, place, heading)];
  const run = [place];
  while (run.length <= most && hasLooseTile(board, place + run.length * stride)) run.push(place + run.length * stride);
  return { run, reach: gapAhead(board, run[run.length - 1], heading) };
}

/** The heading that leads from one place to another in its row or column. */
export function headingBetween(board: Board, from: number, to: number): Heading {
  const inRow = cellAt(board, from).row === cellAt(board, to).row;
  return HEADINGS[(inRow ? 0 : 1) + (to < from ? 2 : 0)];
}
