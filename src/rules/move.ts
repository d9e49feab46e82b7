// What a move is, and what removing its tiles does to a board: the ice beside them thaws, and the other tiles slide.
import {
  type Board,
  type Cell,
  cellAt,
  copyBoard,
  EMPTY,
  hasLooseTile,
  LANTERN,
  LOCKED,
  neighbours,
  type Pair,
  placeOf,
} from "./board.ts";
import type { GoalEvent } from "./goals/goal.ts";
import { type Direction, type Pull, SHIFTS, type Shift, type Span } from "./shifts.ts";

/**
 * A move names the places of the two tiles that it removes, as they stand before it. Under a ruleset in which tiles
 * can be dragged, `draggedTo` is the place where the first tile is let go. A move is a `Pair`, rather than an
 * object that holds one, because the released functions return pairs.
 */
export type Move = Pair & Readonly<{ draggedTo?: number }>;

export function sameMove(one: Move, other: Move): boolean {
  return one[0] === other[0] && one[1] === other[1] && one.draggedTo === other.draggedTo;
}

/** A `Move` that is given as cells instead of place numbers. */
export type MoveInCells = [Cell, Cell] & { draggedTo?: Cell };

export function inCells(board: Board, move: Move): MoveInCells {
  const cells: MoveInCells = [cellAt(board, move[0]), cellAt(board, move[1])];
  if (move.draggedTo !== undefined) cells.draggedTo = cellAt(board, move.draggedTo);
  return cells;
}

export function inPlaces(board: Board, cells: MoveInCells): Move {
  const pair: Pair = [placeOf(board, cells[0]), placeOf(board, cells[1])];
  return cells.draggedTo ? Object.assign(pair, { draggedTo: placeOf(board, cells.draggedTo) }) : pair;
}

export type Plan = Readonly<{
  /** The board after the move, when every tile has finished sliding. */
  board: Board;
  /** The tiles that thawed, by the places that they had before the move. */
  thawed: readonly number[];
  /** Maps the new place of each tile or lantern that moved to the place that it came from. */
  origins: ReadonlyMap<number, number>;
  /** What the board's goals add: the further pairs and the other pieces that go, by the places that they had. */
  blasted?: readonly Pair[];
  departed?: readonly number[];
  events?: readonly GoalEvent[];
}>;

/** A plan that is still being worked out. */
export type Draft = { board: Board; thawed: number[]; origins: Map<number, number> };

/** Empties a place, which thaws the four cells beside it. */
export function vacate(draft: Draft, place: number): void {
  const { cells, frozen } = draft.board;
  cells[place] = EMPTY;
  frozen[place] = 0;
  for (const beside of neighbours(draft.board, place)) {
    if (frozen[beside] === LOCKED) continue;
    if (frozen[beside]) draft.thawed.push(beside);
    frozen[beside] = 0;
  }
}

/** The first row or column of a span, and the number of rows or columns in it. */
function extent(span: Span, size: number): [start: number, count: number] {
  const half = Math.floor(size / 2);
  return span === "all" ? [0, size] : span === "first" ? [0, half] : [half, size - half];
}

/** Slides the tiles in a line of `count` cells towards `start`. Returns whether any tile moved. */
function packLine(draft: Draft, start: number, stride: number, count: number): boolean {
  const { board, origins } = draft;
  let moved = false;
  const { cells } = board;
  const end = start + count * stride;
  // Nothing before the first gap can move.
  let target = start;
  while (target !== end && cells[target] !== EMPTY) target += stride;
  for (let place = target; place !== end; place += stride) {
    if (cells[place] === EMPTY) continue;
    if (!hasLooseTile(board, place) && cells[place] !== LANTERN) target = place;
    if (target !== place) {
      cells[target] = cells[place];
      origins.set(target, origins.get(place) ?? place);
      origins.delete(place);
      vacate(draft, place);
      moved = true;
    }
    target += stride;
  }
  return moved;
}

function applyPull(draft: Draft, { rows, cols, direction }: Pull): boolean {
  const width = draft.board.cols;
  const [top, height] = extent(rows, draft.board.rows);
  const [left, breadth] = extent(cols, width);
  const vertical = direction === "up" || direction === "down";
  const [lines, lineStride, count, stride] = vertical ? [breadth, 1, height, width] : [height, width, breadth, 1];
  const backwards = direction === "down" || direction === "right";
  const corner = top * width + left + (backwards ? (count - 1) * stride : 0);
  let moved = false;
  for (let line = 0; line < lines; line++) {
    if (packLine(draft, corner + line * lineStride, backwards ? -stride : stride, count)) moved = true;
  }
  return moved;
}

/** The directions in which a shift pulls whatever is in this cell. */
export function pullsOn(board: Board, { row, col }: Cell, shift: Shift): Direction[] {
  const holds = ([start, count]: [number, number], index: number): boolean => index >= start && index < start + count;
  return SHIFTS[shift]
    .filter(({ rows, cols }) => holds(extent(rows, board.rows), row) && holds(extent(cols, board.cols), col))
    .map(({ direction }) => direction);
}

export function slide(draft: Draft, shift: Shift): void {
  const pulls: readonly Pull[] = SHIFTS[shift];
  // The tiles are at rest once every pull in a row has moved nothing.
  for (let turn = 0, still = 0; still < pulls.length; turn++)
    still = applyPull(draft, pulls[turn % pulls.length]) ? 0 : still + 1;
}

/** Removes any tiles, thaws their neighbours and slides the rest. */
export function draftWithout(board: Board, removed: readonly number[], shift: Shift): Draft {
  const draft: Draft = { board: copyBoard(board), thawed: [], origins: new Map() };
  for (const place of removed) draft.board.frozen[place] = 0;
  for (const place of removed) vacate(draft, place);
  slide(draft, shift);
  return draft;
}

/**
 * Removes two tiles, thaws their neighbours and slides the rest. It does not check that the move is legal,
 * and it does not drag: a ruleset with drags moves those tiles itself before it calls this.
 */
export function planMove(board: Board, pair: Pair, shift: Shift): Plan {
  return draftWithout(board, pair, shift);
}

/** Slides the tiles until none can move. */
export function settle(board: Board, shift: Shift): Board {
  return draftWithout(board, [], shift).board;
}
