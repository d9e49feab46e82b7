// Finds the path to draw for a link, and explains why two tiles don't link. It does not decide what is legal. The
// search runs over (cell, heading, turns), and prefers the fewest turns and then the shortest length.
import { type Board, type Cell, cellAt, EMPTY, isInside, placeOf } from "../board.ts";
import type { Link, Obstruction } from "../ruleset.ts";
import { legalMoves } from "./legality.ts";

export const MAX_TURNS = 2;

/** One straight segment of a path. `turns` and `length` are totals for the whole path up to its end. */
type Segment = { end: Cell; vertical: boolean; turns: number; length: number; previous: Segment | null };

function isBetter(segment: Segment, other: Segment | undefined): boolean {
  return !other || segment.turns < other.turns || (segment.turns === other.turns && segment.length < other.length);
}

/** For each tile or wall that a path from `from` can reach, the last segment of the best such path, keyed by place. */
function search(board: Board, from: Cell, maxTurns: number): Map<number, Segment> {
  const arrivals = new Map<number, Segment>();
  // One lane round the board is enough, because a path that goes farther out is only longer.
  const lanes = { rows: board.rows + 2, cols: board.cols + 2 };
  const best = new Map<number, Segment>();

  function extend(previous: Segment, step: number, found: Segment[]): void {
    const vertical = !previous.vertical;
    for (let distance = 1; ; distance++) {
      const { row, col } = previous.end;
      const end = vertical ? { row: row + step * distance, col } : { row, col: col + step * distance };
      const padded = { row: end.row + 1, col: end.col + 1 };
      if (!isInside(lanes, padded)) return;
      const segment: Segment = {
        end,
        vertical,
        turns: previous.turns + 1,
        length: previous.length + distance,
        previous,
      };
      const place = placeOf(board, end);
      if (isInside(board, end) && board.cells[place] !== EMPTY) {
        if (isBetter(segment, arrivals.get(place))) arrivals.set(place, segment);
        return;
      }
      // Opposite headings share a state, since a path never gains by doubling back.
      const state = placeOf(lanes, padded) * 2 + Number(vertical);
      if (!isBetter(segment, best.get(state))) return;
      best.set(state, segment);
      found.push(segment);
    }
  }

  let frontier: Segment[] = [false, true].map((vertical) => ({
    end: from,
    vertical,
    turns: -1,
    length: 0,
    previous: null,
  }));
  for (let turns = 0; turns <= maxTurns && frontier.length > 0; turns++) {
    const found: Segment[] = [];
    for (const segment of frontier) {
      extend(segment, -1, found);
      extend(segment, 1, found);
    }
    frontier = found;
  }
  arrivals.delete(placeOf(board, from));
  return arrivals;
}

function toLink(from: Cell, arrival: Segment): Link {
  const corners: Cell[] = [];
  for (let segment = arrival.previous; segment?.previous; segment = segment.previous) corners.unshift(segment.end);
  return { from, to: arrival.end, corners };
}

/** The best path between two tiles, whatever their faces, or null if every path has too many turns. */
export function findLink(board: Board, from: Cell, to: Cell, maxTurns: number = MAX_TURNS): Link | null {
  const arrival = search(board, from, maxTurns).get(placeOf(board, to));
  return arrival ? toLink(from, arrival) : null;
}

/** Every legal move, each once, with its path. */
export function findLinks(board: Board): Link[] {
  const links: Link[] = [];
  let searched = -1;
  let arrivals = new Map<number, Segment>();
  for (const [first, second] of legalMoves(board)) {
    const from = cellAt(board, first);
    if (first !== searched) arrivals = search(board, from, MAX_TURNS);
    searched = first;
    const arrival = arrivals.get(second);
    if (arrival) links.push(toLink(from, arrival));
  }
  return links;
}

/**
 * Explains why two tiles don't link. It returns the best route if there is one with more turns. Otherwise it returns
 * the tiles and walls that enclose one of the two, choosing the smaller enclosure.
 */
export function findObstruction(board: Board, from: Cell, to: Cell): Obstruction {
  const route = findLink(board, from, to, Infinity);
  if (route) return { reason: "tooManyTurns", route };
  const fences = [to, from].map((cell) => [...search(board, cell, Infinity).keys()]);
  const fence = fences[0].length <= fences[1].length ? fences[0] : fences[1];
  return { reason: "shutIn", fence: fence.map((place) => cellAt(board, place)) };
}
