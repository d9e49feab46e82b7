// Firecrackers. Each move shortens a pair's fuse. Linked in time, the pair takes its neighbours and their partners
// with it. Burnt down, it costs time and stays as a plain pair.
import { type Board, cellAt, hasLooseTile, nearestTo, neighbours, type Pair, placesByFace } from "../board.ts";
import type { Move } from "../move.ts";
import { type Fuse, GOAL_FACES, type Goal, type GoalStates, type Turn } from "./goal.ts";

export const BURNT_FUSE_MS = 10_000;
/** A fuse with this many moves or fewer is about to burn down. */
export const SHORT_FUSE = 3;

/** Ice, locks, keys and other firecrackers withstand a blast, and so does a tile that has no loose partner. */
function blastedPairs(board: Board, move: Move): Pair[] {
  const groups = placesByFace(board, hasLooseTile);
  const beside = move.flatMap((place) => neighbours(board, place));
  const pairs: Pair[] = [];
  const remains = (place: number): boolean => !pairs.some((pair) => pair.includes(place));
  for (const place of beside) {
    if (!hasLooseTile(board, place) || GOAL_FACES.includes(board.cells[place]) || !remains(place)) continue;
    const partners = groups[board.cells[place]].filter((other) => other !== place && remains(other));
    if (partners.length > 0) pairs.push([place, nearestTo(board, place, partners)]);
  }
  return pairs;
}

function fuseAfter(fuse: Fuse, { before, pairs: [move, ...blasted], draft: { board }, events }: Turn): Fuse {
  if (fuse.state !== "lit") return fuse;
  if (before.cells[move[0]] === fuse.face) {
    events.push({ type: "firecrackerBurst", cells: move.map((place) => cellAt(board, place)), pairs: blasted.length });
    return { ...fuse, state: "burst" };
  }
  const moves = fuse.moves - 1;
  if (moves > 0) {
    if (moves <= SHORT_FUSE) events.push({ type: "fuseRanLow", moves });
    return { ...fuse, moves };
  }
  const cells = placesByFace(board)[fuse.face].map((place) => cellAt(board, place));
  events.push({ type: "fuseBurntDown", cells, costMs: BURNT_FUSE_MS });
  return { ...fuse, moves: 0, state: "burnt" };
}

export function firecrackers({ fuses, spareMoves }: GoalStates["firecrackers"]): Goal {
  const lit = fuses.filter(({ state }) => state === "lit").sort((one, other) => one.moves - other.moves);
  return {
    fitTo: (faces) => ({
      firecrackers: {
        fuses: fuses.map((fuse) => ({ ...fuse, moves: faces.indexOf(fuse.face) + 1 + spareMoves })),
        spareMoves,
      },
    }),
    targets: (board) => (lit.length > 0 ? placesByFace(board)[lit[0].face] : []),
    blast: (board, move) => (lit.some(({ face }) => face === board.cells[move[0]]) ? blastedPairs(board, move) : []),
    afterMove: (turn) => ({ firecrackers: { fuses: fuses.map((fuse) => fuseAfter(fuse, turn)), spareMoves } }),
  };
}
