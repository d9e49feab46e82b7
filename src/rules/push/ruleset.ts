// The push rule as a ruleset: two equal tiles are removed when they see each other along a row or column. One of them
// may first be dragged along its own row or column, and then pushes the unbroken run of tiles ahead of it.
import { type Board, cellAt, copyBoard, distanceBetween, hasLooseTile, tilePlaces, UNDEALT } from "../board.ts";
import { regionsOf } from "../link/regions.ts";
import { type Draft, inCells, type Move, type Plan, slide, vacate } from "../move.ts";
import type { Gesture, Link, MoveFinder, Ruleset } from "../ruleset.ts";
import type { Shift } from "../shifts.ts";
import { HEADINGS, headingBetween, runAhead, seenAhead, strideOf } from "./drags.ts";

/** Every move that starts from the tile at `place`, with partners of one `face` or of any. Those without a drag come first. */
export function pushMovesOf(board: Board, place: number, face?: number): Move[] {
  const moves: Move[] = [];
  const takesPart = (other: number): boolean =>
    hasLooseTile(board, other) && (face === undefined || board.cells[other] === face);
  const seen = HEADINGS.map((heading) => seenAhead(board, place, heading));
  for (const other of seen) if (takesPart(other)) moves.push([place, other]);
  HEADINGS.forEach((heading, index) => {
    const { reach } = runAhead(board, place, heading);
    for (let steps = 1; steps <= reach; steps++) {
      const draggedTo = place + steps * strideOf(board, heading);
      for (let side = 0; side < HEADINGS.length; side++) {
        // Along the line of the drag, a tile goes on seeing what it saw before. Nothing moves in the lines across it.
        const other = (side - index) % 2 === 0 ? seen[side] : seenAhead(board, draggedTo, HEADINGS[side]);
        if (takesPart(other)) moves.push(Object.assign([place, other] as const, { draggedTo }));
      }
    }
  });
  return moves;
}

/** Two tiles that already see each other give one move without a drag, which is listed under the first. */
function legalMoves(board: Board, most = Infinity): Move[] {
  const moves: Move[] = [];
  for (const place of tilePlaces(board)) {
    const face = board.cells[place];
    if (board.frozen[place] || face === UNDEALT) continue;
    for (const move of pushMovesOf(board, place, face)) {
      const listed = move.draggedTo !== undefined || move[1] > place;
      if (listed && moves.push(move) === most) return moves;
    }
  }
  return moves;
}

/** Whether a drag shows its tile a partner that it did not see before, as opposed to one along the line of the drag. */
function turnsCorner(board: Board, [first, second]: Move): boolean {
  const [from, to] = [cellAt(board, first), cellAt(board, second)];
  return from.row !== to.row && from.col !== to.col;
}

function moveFinder(start: Board): MoveFinder {
  let board = start;
  let known: Move[][] = [];
  function movesTo(place: number, partner: number): Move[] {
    known[place] ??= pushMovesOf(board, place);
    return known[place].filter((move) => move[1] === partner);
  }
  return {
    between: (first, second) => [
      ...movesTo(first, second),
      ...movesTo(second, first).filter(({ draggedTo }) => draggedTo !== undefined),
    ],
    turns: (move) => Number(turnsCorner(board, move)),
    // A removal leaves a gap in a run, so even the last pair of a face may be needed for pushing another tile.
    safeMove: () => null,
    update(next) {
      board = next;
      known = [];
    },
  };
}

function plan(board: Board, move: Move, shift: Shift): Plan {
  const { 0: first, draggedTo = first } = move;
  const offset = draggedTo - first;
  const run = offset === 0 ? [] : runAhead(board, first, headingBetween(board, first, draggedTo)).run;
  const draft: Draft = { board: copyBoard(board), thawed: [], origins: new Map() };
  // A free link may take frozen tiles, which don't count as thawed.
  for (const place of move) draft.board.frozen[place] = 0;
  for (const place of run) vacate(draft, place);
  for (const place of run) {
    draft.board.cells[place + offset] = board.cells[place];
    if (!move.includes(place)) draft.origins.set(place + offset, place);
  }
  for (const place of move) vacate(draft, run.includes(place) ? place + offset : place);
  slide(draft, shift);
  // The shift may have carried a pushed tile back to where it was.
  for (const [place, origin] of draft.origins) if (place === origin) draft.origins.delete(place);
  return draft;
}

function path(board: Board, move: Move): Link {
  const { 0: from, 1: to, draggedTo } = inCells(board, move);
  return {
    from,
    to,
    corners: draggedTo && turnsCorner(board, move) ? [draggedTo] : [],
    ...(draggedTo && { draggedTo }),
  };
}

function gestures(board: Board, move: Move): Gesture[] {
  const { from, to, draggedTo } = path(board, move);
  if (draggedTo) return [{ type: "drag", from, to: draggedTo, partner: to }];
  return [from, to].map((cell) => ({ type: "press", cell }));
}

/** A hint should be easy to follow, so the solver tries two presses first, and then the shortest drags. */
function plainness(board: Board, move: Move): number {
  if (move.draggedTo === undefined) return 0;
  return -distanceBetween(board, move[0], move.draggedTo) - (turnsCorner(board, move) ? 0 : board.cells.length);
}

export const pushRuleset: Ruleset = {
  legalMoves,
  moveFinder,
  plan,
  // Tiles that no link can ever join can't be pushed together either.
  regions: regionsOf,
  path,
  explainRefusal: () => ({ reason: "outOfSight", fence: [] }),
  gestures,
  appealOn: (board) => (move) => plainness(board, move),
  // Each position lists its moves, and a longer search seldom finds what this one has not.
  mostNodes: 1200,
};
