// What the goals have to say about each piece of a board. The picture and the accessible grid both show these notes.
import { FACE_SYMBOLS, type Fuse, KEY_FACES, placeOf, SHORT_FUSE } from "../rules/index.ts";
import type { BoardView, Piece, TileView } from "./view.ts";

export type TileNotes = Readonly<{
  /** The colour of the lock that the tile is under. */
  lock?: number;
  /** The fuse of a firecracker. */
  fuse?: Fuse;
  /** The seat of the guest who is waiting for the tile's face. A hidden face has none, which would give it away. */
  guest?: number;
}>;

/** Colours count from 0, in the order red, blue, green. */
export function colourOfKeys(face: number): number {
  return KEY_FACES.indexOf(face);
}

export function fuseIsShort({ state, moves }: Fuse): boolean {
  return state === "lit" && moves <= SHORT_FUSE;
}

export function lanternsIn(view: BoardView): Piece[] {
  return view.walls.filter(({ cell }) => view.goals?.lanterns?.places.includes(placeOf(view, cell)));
}

export function notesOn(view: BoardView, tile: TileView): TileNotes {
  const { keys, firecrackers, orders } = view.goals ?? {};
  const shows = (face: number): boolean => tile.face?.symbol === FACE_SYMBOLS[face];
  const lock = keys?.locks.find(({ places }) => places.includes(placeOf(view, tile.cell)));
  const seat = orders?.table.findIndex(({ face, served }) => !served && shows(face)) ?? -1;
  return {
    lock: lock && colourOfKeys(lock.face),
    fuse: firecrackers?.fuses.find(({ face }) => shows(face)),
    guest: seat < 0 ? undefined : seat,
  };
}
