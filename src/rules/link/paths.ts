// The path between two tiles: a search over (cell, heading, turns) for the fewest turns, then the least length.
import { type Board, type Cell, cellAt, EMPTY, isInside, placeOf } from "../board.ts";
import type { Link, Obstruction } from "../ruleset.ts";
import { legalMoves } from "./legality.ts";

export const MAX_TURNS = 2;

/** The end of a straight run, with the run that led to its start. */
type Run = { end: Cell; vertical: boolean; turns: number; length: number; previous: Run | null };

function isBetter(run: Run, rival: Run | undefined): boolean {
  return !rival || run.turns < rival.turns || (run.turns === rival.turns && run.length < rival.length);
}

/** The best run into each tile or wall that a path from `from` can reach, by place. */
function search(board: Board, from: Cell, maxTurns: number): Map<number, Run> {
  const arrivals = new Map<number, Run>();
  // One lane round the board is enough: a path that goes farther out is only longer.
  const lanes = { rows: board.rows + 2, cols: board.cols + 2 };
  const best = new Map<number, Run>();

  function extend(previous: Run, step: number, found: Run[]): void {
    const vertical = !previous.vertical;
    for (let distance = 1; ; distance++) {
      const { row, col } = previous.end;
      const end = vertical ? { row: row + step * distance, col } : { row, col: col + step * distance };
      const padded = { row: end.row + 1, col: end.col + 1 };
      if (!isInside(lanes, padded)) return;
      const run: Run = { end, vertical, turns: previous.turns + 1, length: previous.length + distance, previous };
      const place = placeOf(board, end);
      if (isInside(board, end) && board.cells[place] !== EMPTY) {
        if (isBetter(run, arrivals.get(place))) arrivals.set(place, run);
        return;
      }
      // Opposite headings share a state, since a path never gains by doubling back.
      const state = placeOf(lanes, padded) * 2 + Number(vertical);
      if (!isBetter(run, best.get(state))) return;
      best.set(state, run);
      found.push(run);
    }
  }

  let frontier: Run[] = [false, true].map((vertical) => ({
    end: from,
    vertical,
    turns: -1,
    length: 0,
    previous: null,
  }));
  for (let turns = 0; turns <= maxTurns && frontier.length > 0; turns++) {
    const found: Run[] = [];
    for (const run of frontier) {
      extend(run, -1, found);
      extend(run, 1, found);
    }
    frontier = found;
  }
  arrivals.delete(placeOf(board, from));
  return arrivals;
}

function toLink(from: Cell, arrival: Run): Link {
  const corners: Cell[] = [];
  for (let run = arrival.previous; run?.previous; run = run.previous) corners.unshift(run.end);
  return { from, to: arrival.end, corners };
}

/** The path between two tiles, whatever their faces. */
export function findLink(board: Board, from: Cell, to: Cell, maxTurns: number = MAX_TURNS): Link | null {
  const arrival = search(board, from, maxTurns).get(placeOf(board, to));
  return arrival ? toLink(from, arrival) : null;
}

/** Every legal move, each once, with its path. */
export function findLinks(board: Board): Link[] {
  const links: Link[] = [];
  let searched = -1;
  let arrivals = new Map<number, Run>();
  for (const [first, second] of legalMoves(board)) {
    const from = cellAt(board, first);
    if (first !== searched) arrivals = search(board, from, MAX_TURNS);
    searched = first;
    const arrival = arrivals.get(second);
    if (arrival) links.push(toLink(from, arrival));
  }
  return links;
}

/** Why two tiles don't link: the best route with its excess turns, or else the smaller fence round one of them. */
export function findObstruction(board: Board, from: Cell, to: Cell): Obstruction {
  const route = findLink(board, from, to, Infinity);
  if (route) return { reason: "tooManyTurns", route };
  const fences = [to, from].map((cell) => [...search(board, cell, Infinity).keys()]);
  const fence = fences[0].length <= fences[1].length ? fences[0] : fences[1];
  return { reason: "shutIn", fence: fence.map((place) => cellAt(board, place)) };
}
