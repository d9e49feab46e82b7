// Keys and locks. A locked tile acts as a frozen one that nothing thaws, until the two keys of its colour are removed.
import { cellAt, LOCKED, placesByFace } from "../board.ts";
import { slide } from "../move.ts";
import type { Goal, GoalStates, Lock, Turn } from "./goal.ts";

function lockAfter(lock: Lock, { before, pairs: [move], draft, shift, events }: Turn): Lock {
  // A bomb or a free link can take a tile from under its lock.
  const places = lock.places.filter((place) => !move.includes(place));
  if (before.cells[move[0]] !== lock.face) return { ...lock, places };
  for (const place of places) draft.board.frozen[place] = 0;
  slide(draft, shift);
  const [keys, cells] = [move, places].map((list) => list.map((place) => cellAt(before, place)));
  events.push({ type: "lockOpened", face: lock.face, keys, cells });
  return { ...lock, places: [], open: true };
}

export function keys({ locks }: GoalStates["keys"]): Goal {
  return {
    mark({ frozen }) {
      for (const place of locks.flatMap(({ places }) => places)) if (frozen[place]) frozen[place] = LOCKED;
    },
    targets(board) {
      const groups = placesByFace(board);
      return locks.flatMap(({ face }) => groups[face]);
    },
    afterMove: (turn) => ({ keys: { locks: locks.map((lock) => lockAfter(lock, turn)) } }),
  };
}
