// A tile that has been picked up under the push rule: where it can go, what it pushes, and what it would see there.
import type { Board, Heading, Move } from "../../rules/index.ts";
import { pushMovesOf, runAhead, strideOf } from "../../rules/index.ts";

/** `cells` is how far the tile has been moved along its `heading`. It may be fractional, and is never negative. */
export type Grip = Readonly<{ board: Board; place: number; heading: Heading; cells: number }>;

/** In rows and columns, which may be fractional. */
export type Offset = Readonly<{ rows: number; cols: number }>;

function reachOf({ board, place, heading }: Grip): number {
  return runAhead(board, place, heading).reach;
}

/** The place where the tile would come to rest if it were let go now. */
export function landingOf({ board, place, heading, cells }: Grip): number {
  return place + Math.round(cells) * strideOf(board, heading);
}

/** The moves that letting go would offer: one for each equal tile in sight. */
export function movesOf(grip: Grip): Move[] {
  const { board, place } = grip;
  const landing = landingOf(grip);
  return pushMovesOf(board, place, board.cells[place]).filter(({ draggedTo = place }) => draggedTo === landing);
}

/** How far each tile that the grip moves is from its own cell, by its place. */
export function offsetsOf(grip: Grip | null): Map<number, Offset> {
  if (!grip?.cells) return new Map();
  const { board, place, heading, cells } = grip;
  const offset = { rows: heading[0] * cells, cols: heading[1] * cells };
  return new Map(runAhead(board, place, heading).run.map((each) => [each, offset]));
}

/** Where the tile of this place is shown once the grip has come to rest. */
export function shownPlace(grip: Grip, place: number): number {
  return offsetsOf(grip).has(place) ? place + landingOf(grip) - grip.place : place;
}

/** In cells. The tile keeps to its row or column once it has gone this far along it. */
const COMMITTED = 0.4;
/** In cells. A run that can go no further still gives by this much, which shows that it is held. */
const GIVE = 0.05;

/** The grip after a finger has pulled this far from where it came down. */
export function pulled(grip: Grip, { rows, cols }: Offset): Grip {
  const [vertical, horizontal] = [
    { heading: [rows < 0 ? -1 : 1, 0] as const, pull: Math.abs(rows) },
    { heading: [0, cols < 0 ? -1 : 1] as const, pull: Math.abs(cols) },
  ].map(({ heading, pull }) => {
    const reach = reachOf({ ...grip, heading });
    const cells = Math.min(pull, reach) + GIVE * Math.tanh(2 * Math.max(0, pull - reach));
    // A blocked direction counts for less, so that a slanting pull takes the way that is open.
    return { heading, cells, weight: reach > 0 ? pull : pull / 3 };
  });
  const [kept, other] = grip.heading[0] === 0 ? [horizontal, vertical] : [vertical, horizontal];
  const { heading, cells } = kept.cells < COMMITTED && other.weight > kept.weight ? other : kept;
  return { ...grip, heading, cells };
}

/** The grip after a key has moved the tile by one cell, or null if it can't go that way. */
export function stepped(grip: Grip, heading: Heading): Grip | null {
  const steps = Math.round(grip.cells);
  const along = heading[0] * grip.heading[0] + heading[1] * grip.heading[1];
  if (steps > 0 && along < 0) return { ...grip, cells: steps - 1 };
  const next = { ...grip, heading, cells: steps + 1 };
  return (steps === 0 || along > 0) && next.cells <= reachOf(next) ? next : null;
}
