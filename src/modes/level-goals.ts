// Reads the goals that a campaign level states in its map and its fields.

import type { CampaignLevel } from "../content/campaign/level.ts";
import type { Goals } from "../rules/index.ts";
import { FACE_SYMBOLS, FIRECRACKER_FACES, GOAL_FACES, KEY_FACES } from "../rules/index.ts";

export const LANTERN_MARK = "^";
export const LOCK_MARKS = "ABC";
const KEY_MARKS = "abc";
const FIRECRACKER_MARKS = "xyz";

const USUAL_SPARE_MOVES = 6;
/** Until the dealer has measured them, the fuses are too long to burn down. It works on the shortest first. */
const UNMEASURED_FUSE = 1000;

/** The symbol in board text of a key's or a firecracker's mark. */
export function goalSymbolOf(mark: string): string | undefined {
  return FACE_SYMBOLS[GOAL_FACES[(KEY_MARKS + FIRECRACKER_MARKS).indexOf(mark)]];
}

/** The goals before the deal, or undefined for a level that is only to be cleared. */
export function levelGoals({ map, guests, chain, spareMoves = USUAL_SPARE_MOVES }: CampaignLevel): Goals | undefined {
  const marks = [...map.join("")];
  const placesOf = (wanted: string): number[] => marks.flatMap((mark, place) => (mark === wanted ? [place] : []));
  const lanterns = placesOf(LANTERN_MARK);
  const locks = KEY_FACES.flatMap((face, colour) =>
    marks.includes(KEY_MARKS[colour]) ? [{ face, places: placesOf(LOCK_MARKS[colour]), open: false }] : [],
  );
  const fuses = FIRECRACKER_FACES.flatMap((face, index) =>
    marks.includes(FIRECRACKER_MARKS[index]) ? [{ face, moves: UNMEASURED_FUSE + index, state: "lit" as const }] : [],
  );
  const goals: Goals = {
    ...(lanterns.length > 0 && { lanterns: { places: lanterns, total: lanterns.length } }),
    ...(locks.length > 0 && { keys: { locks } }),
    ...(fuses.length > 0 && { firecrackers: { fuses, spareMoves } }),
    ...(guests && { orders: { table: [], served: 0, guests } }),
    ...(chain && { chain: { hits: chain, reached: false } }),
  };
  return Object.keys(goals).length > 0 ? goals : undefined;
}
