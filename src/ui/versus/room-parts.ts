// What an online room adds to the screen of a match. It is a download of its own.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useUi } from "../context.ts";
import type { MATCH_PARTS } from "../online/match-parts.tsx";
import { liveRound } from "../room-state.ts";

export type RoomParts = typeof MATCH_PARTS;

export const RoomPartsContext = createContext<RoomParts | null>(null);

/** null unless the match on screen is being played in a room. */
export function useRoomParts(): RoomParts | null {
  const parts = useContext(RoomPartsContext);
  return liveRound(useUi().state) && parts;
}
