// What the pages need to know about the members of a room.

import type { Member } from "../../model/room.ts";
import type { RoomState } from "../room-state.ts";
import type { UiState } from "../state.ts";

export function memberWithId({ view }: RoomState, id: number | undefined): Member | undefined {
  return view.members.find((member) => member.id === id);
}

export function ownMember(room: RoomState): Member | undefined {
  return memberWithId(room, room.me);
}

/** undefined once that player has left the room. */
export function memberAtSeat(room: RoomState, seat: number): Member | undefined {
  return memberWithId(room, room.round?.members[seat]);
}

export function isHost({ view, me }: RoomState): boolean {
  return view.host === me;
}

/** A player who has muted the phrases still sees their own. */
export function heardRemarks({ room, settings }: UiState): RoomState["remarks"] {
  return room?.remarks.filter(({ member }) => !settings.phrasesMuted || member === room.me) ?? [];
}

export function readiness({ connected, ready }: Member): "away" | "ready" | "waiting" {
  if (!connected) return "away";
  return ready ? "ready" : "waiting";
}
