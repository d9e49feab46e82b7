// A second ruleset, which exists to show that the systems, the dealer, the solver and the bot work with any ruleset.
//
// Two equal tiles are removed when they see each other along a row or column. One of them may first be dragged along
// its own row or column, and it then pushes the unbroken run of tiles ahead of it.
import {
  cellAt,
  copyBoard,
  EMPTY,
  hasLooseTile,
  inCells,
  isInside,
  neighbours,
  placeOf,
  planMove,
  tilePlaces,
  UNDEALT,
} from "../../src/rules/index.ts";

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

export const dragMove = (first, second, draggedTo) => Object.assign([first, second], { draggedTo });

/** The places from beside `place` to the edge of the board. */
function ray(board, place, [rowStep, colStep]) {
  const { row, col } = cellAt(board, place);
  const places = [];
  for (let steps = 1; ; steps++) {
    const cell = { row: row + rowStep * steps, col: col + colStep * steps };
    if (!isInside(board, cell)) return places;
    places.push(placeOf(board, cell));
  }
}

/** Every way to drag a tile. Each is a list of [from, to] for the tiles that move, the dragged one first. */
function drags(board, place) {
  return DIRECTIONS.flatMap((direction) => {
    const line = [place, ...ray(board, place, direction)];
    const runLength = line.findIndex((each) => !hasLooseTile(board, each));
    const found = [];
    for (let steps = 1; runLength > 0 && board.cells[line[runLength + steps - 1]] === EMPTY; steps++) {
      found.push(line.slice(0, runLength).map((from, index) => [from, line[index + steps]]));
    }
    return found;
  });
}

function afterDrag(board, drag) {
  const after = copyBoard(board);
  for (const [from] of drag) after.cells[from] = EMPTY;
  for (const [from, to] of drag) after.cells[to] = board.cells[from];
  return after;
}

const seenFrom = (board, place) =>
  DIRECTIONS.map((direction) => ray(board, place, direction).find((each) => board.cells[each] !== EMPTY));

function dragsTowards(board, dragged, target) {
  return drags(board, dragged)
    .filter((drag) => !drag.flat().includes(target) && seenFrom(afterDrag(board, drag), drag[0][1]).includes(target))
    .map((drag) => dragMove(dragged, target, drag[0][1]));
}

/** Tiles that already see each other are offered no drag. */
function between(board, first, second) {
  if (seenFrom(board, first).includes(second)) return [[first, second]];
  return [...dragsTowards(board, first, second), ...dragsTowards(board, second, first)];
}

function legalMoves(board, most = Infinity) {
  const loose = tilePlaces(board).filter((place) => hasLooseTile(board, place) && board.cells[place] !== UNDEALT);
  const partners = (first) => loose.filter((second) => second > first && board.cells[second] === board.cells[first]);
  return loose.flatMap((first) => partners(first).flatMap((second) => between(board, first, second))).slice(0, most);
}

function plan(board, move, shift) {
  const [first, second] = move;
  const { draggedTo } = move;
  if (draggedTo === undefined) return planMove(board, [first, second], shift);
  const drag = drags(board, first).find(([[, to]]) => to === draggedTo);
  const dragged = afterDrag(board, drag);
  const thawed = [...new Set(drag.flatMap(([from]) => neighbours(board, from)))].filter((place) => board.frozen[place]);
  for (const place of thawed) dragged.frozen[place] = 0;
  const removal = planMove(dragged, [draggedTo, second], shift);
  // A pushed tile may then slide with the shift, so its origin is traced back through both steps.
  const pushedFrom = new Map(drag.map(([from, to]) => [to, from]));
  const origins = tilePlaces(removal.board).map((place) => {
    const beforeShift = removal.origins.get(place) ?? place;
    return [place, pushedFrom.get(beforeShift) ?? beforeShift];
  });
  return {
    board: removal.board,
    thawed: [...thawed, ...removal.thawed],
    origins: new Map(origins.filter(([place, origin]) => place !== origin)),
  };
}

function moveFinder(start) {
  let board = start;
  return {
    between: (first, second) => between(board, first, second),
    turns: ({ draggedTo }) => (draggedTo === undefined ? 0 : 1),
    safeMove: () => null,
    update(next) {
      board = next;
    },
  };
}

function path(board, move) {
  const cells = inCells(board, move);
  return { from: cells[0], to: cells[1], corners: cells.draggedTo ? [cells.draggedTo] : [] };
}

function gestures(board, move) {
  const { from, to, corners } = path(board, move);
  const first = corners.length > 0 ? { type: "drag", from, to: corners[0] } : { type: "press", cell: from };
  return [first, { type: "press", cell: to }];
}

export const pushRuleset = {
  legalMoves,
  moveFinder,
  plan,
  regions: (board) => Array.from(board.cells, () => 0),
  path,
  explainRefusal: () => ({ reason: "shutIn", fence: [] }),
  gestures,
};
