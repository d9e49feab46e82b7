// What the pages show of the online room that the player is in.
import type { Placing } from "../model/placings.ts";
import type { ConnectionSign, Phrase, RoomView } from "../model/room.ts";
import type { UiState } from "./state.ts";

/** A phrase stays in the state for a few seconds. `serial` tells two equal ones apart. */
export type Remark = Readonly<{ member: number; phrase: Phrase; serial: number }>;

/** The round that is on screen. Its seats are those of the game's state, in which the large board has seat 0. */
export type RoomRound = Readonly<{
  /** The id of the member at each seat. */
  members: readonly number[];
  /** Whether the large board takes no input: it is someone else's, or the player's own has ended. */
  watching: boolean;
  /** Set once somebody has cleared their board: the seconds that the others have left. */
  closesIn: number | null;
  /** The placings of the whole match, once its last round has ended. */
  overall: readonly Placing[] | null;
}>;

export type RoomState = Readonly<{
  /** Its `startsIn` counts down. */
  view: RoomView;
  /** The player's own id among the members. */
  me: number;
  link: string;
  sign: ConnectionSign;
  /** The latest round trip to the server. */
  pingMs: number | null;
  remarks: readonly Remark[];
  /** Whether the name that the player last typed was refused by the filter. */
  nameRefused: boolean;
  round: RoomRound | null;
}>;

/** The room's round, unless a replay has taken its place on screen. */
export function liveRound({ room, game }: Pick<UiState, "room" | "game">): RoomRound | null {
  return room && game && !game.playback ? room.round : null;
}
