// Float the lanterns. A lantern blocks paths, slides with the shift, and leaves at the edge that it slides towards.
import { type Board, type Cell, cellAt, hasTile, isInside, LANTERN, placeOf, WALL } from "../board.ts";
import { pullsOn, slide, vacate } from "../move.ts";
import type { Direction, Shift } from "../shifts.ts";
import type { Goal, GoalStates, Turn } from "./goal.ts";

const STEPS: Readonly<Record<Direction, Cell>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** For each direction in which a lantern is pulled, the places between it and the board's edge. */
function waysOut(board: Board, lantern: number, shift: Shift): number[][] {
  const start = cellAt(board, lantern);
  return pullsOn(board, start, shift).map((direction) => {
    const next = ({ row, col }: Cell): Cell => ({ row: row + STEPS[direction].row, col: col + STEPS[direction].col });
    const way: number[] = [];
    for (let cell = next(start); isInside(board, cell); cell = next(cell)) way.push(placeOf(board, cell));
    return way;
  });
}

function lanternsOn({ cells }: Board): number[] {
  const places: number[] = [];
  for (let place = 0; place < cells.length; place++) if (cells[place] === LANTERN) places.push(place);
  return places;
}

/** Lets one lantern go that has reached the edge. Returns false if none has. */
function freeOne({ draft, shift, departed, events }: Turn): boolean {
  const { board, origins } = draft;
  const places = lanternsOn(board);
  const at = places.find((place) => waysOut(board, place, shift).some((way) => way.length === 0));
  if (at === undefined) return false;
  const from = origins.get(at) ?? at;
  origins.delete(at);
  vacate(draft, at);
  departed.push(from);
  events.push({ type: "lanternFreed", from: cellAt(board, from), at: cellAt(board, at), left: places.length - 1 });
  return true;
}

export function lanterns({ places, total }: GoalStates["lanterns"]): Goal {
  return {
    mark({ cells }) {
      for (const place of places) if (cells[place] === WALL) cells[place] = LANTERN;
    },
    targets: (board, shift) =>
      places.flatMap((lantern) => waysOut(board, lantern, shift).flat()).filter((place) => hasTile(board, place)),
    afterMove(turn) {
      while (freeOne(turn)) slide(turn.draft, turn.shift);
      return { lanterns: { places: lanternsOn(turn.draft.board), total } };
    },
    verdict: () => (places.length === 0 ? "met" : "open"),
  };
}
