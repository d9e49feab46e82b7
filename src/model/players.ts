// Who plays the boards of a match. A player's seat is their index in the match, and the local player has seat 0.
import { DIFFICULTIES } from "./game.ts";
import { RANKS, type Rank, rankOf } from "./ranks.ts";
import type { Step } from "./replay.ts";
import type { PlayerName } from "./room.ts";

export const MAX_PLAYERS = 6;

export type Player = Readonly<
  | { kind: "person"; name?: PlayerName }
  /** A person at another screen. */
  | { kind: "remote"; name: PlayerName }
  /** A `relaxed` computer has the longer combo window. */
  | { kind: "computer"; rank: Rank; relaxed: boolean; name?: PlayerName }
  /** An earlier game, which is raced against as a ghost. */
  | { kind: "recording"; steps: readonly Step[] }
>;

export const PERSON: Player = { kind: "person" };

/** Who Versus is played against: the computer at a rank or a difficulty, or a second person. */
export const OPPONENTS = [...RANKS, ...DIFFICULTIES, "human"] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** Whom a game was against. Besides the choices of Versus, that can be a recording or the players of a room. */
export type Opposition = Opponent | "ghost" | "online";

/** Returns null unless the opponent is the computer. */
export function computerRank(opponent: Opposition | null): Rank | null {
  return opponent === null || opponent === "human" || opponent === "ghost" || opponent === "online"
    ? null
    : rankOf(opponent);
}

/** What each of the people at one screen can play with. */
export const DEVICES = ["mouse", "touch", "leftKeys", "rightKeys", "gamepad"] as const;
export type Device = (typeof DEVICES)[number];

/** The seats that people play at this screen. */
export function peopleSeats(players: readonly Pick<Player, "kind">[]): number[] {
  return players.flatMap(({ kind }, seat) => (kind === "person" ? [seat] : []));
}

/** In a group, the other players' boards are small views, and there is a choice of whom to attack. */
export function isGroup(players: readonly unknown[]): boolean {
  return players.length > 2;
}
