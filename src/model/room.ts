// A room on the server, as all who are in it see it.
import type { Rank } from "./ranks.ts";
import type { ShownRating } from "./rating.ts";
import type { WordSet } from "./word-pairs.ts";

/** A name as it was typed, or the number of a generated one, which each reader sees in their own language. */
export type PlayerName = string | number;

/** A generated name is one of this many adjectives with one of as many animals: its number is adjective × this + animal. */
export const NAME_PARTS = 12;

export const ROOM_BOARDS = ["small", "usual", "large", "sliding"] as const;
export type RoomBoard = (typeof ROOM_BOARDS)[number];

export const ROOM_ROUNDS = [1, 3, 5] as const;

/** The percentages of a board's pairs that can be taken away for a weaker player before the start. */
export const HEAD_STARTS = [0, 10, 20, 30] as const;

/** There is no free chat, only these. */
export const PHRASES = ["hello", "goodLuck", "wellPlayed", "wow", "oops", "wait", "again", "thanks"] as const;
export type Phrase = (typeof PHRASES)[number];

export type RoomOptions = Readonly<{
  board: RoomBoard;
  /** Where this is set, it is played in place of `board`. */
  words?: WordSet;
  rounds: (typeof ROOM_ROUNDS)[number];
  attacks: boolean;
}>;

export type Member = Readonly<{
  id: number;
  name: PlayerName;
  /** Set for a computer player. */
  rank: Rank | null;
  /** Whether the member would have a board if a round started now. The others watch. */
  seated: boolean;
  ready: boolean;
  connected: boolean;
  headStart: (typeof HEAD_STARTS)[number];
  /** The running score: the matches won in this room. */
  wins: number;
  /** In the current match, one for each rival beaten in each round. */
  points: number;
  /** Only in a quick match, and for someone who has been rated. */
  rating: ShownRating | null;
}>;

export type RoomView = Readonly<{
  code: string;
  /** A quick match has no host, and starts by itself. */
  quick: boolean;
  /** `between` is the short wait between two rounds of a match. */
  phase: "lobby" | "playing" | "between";
  host: number | null;
  options: RoomOptions;
  members: readonly Member[];
  /** How many rounds of the current or the latest match have begun. */
  round: number;
  /** When the next round starts by itself, in seconds from now. */
  startsIn: number | null;
  /** Whether a quick match has waited long enough to offer computer players. */
  offersComputers: boolean;
  /** Whether only the server's own computer can reach it. */
  loopbackOnly: boolean;
}>;

/** What a member can ask of the room. Those from `options` on are the host's alone. */
export type RoomRequest =
  | { type: "ready"; on: boolean }
  | { type: "name"; name: string }
  | { type: "phrase"; phrase: Phrase }
  /** Takes up a quick match's offer of computer players. */
  | { type: "playComputers" }
  | { type: "options"; options: RoomOptions }
  | { type: "addComputer"; rank: Rank }
  | { type: "headStart"; member: number; percent: Member["headStart"] }
  | { type: "remove"; member: number };

/** Why a player is not, or is no longer, in a room. */
export const ROOM_TROUBLES = [
  /** The game is served as plain files. */
  "noServer",
  "unreachable",
  "serverStopped",
  /** The process that had the room has died, and another one says so. */
  "serverLost",
  "serverFull",
  "tooManyConnections",
  "tooManyTries",
  "oldPage",
  "wrongCode",
  "roomFull",
  /** The room has ended, or has let the player's place go, while they were away. */
  "roomGone",
  "roomFailed",
  "removed",
  "otherTab",
  "badMessages",
] as const;
export type RoomTrouble = (typeof ROOM_TROUBLES)[number];

/** `lost` is a connection that has been down for some seconds. It is still tried again. */
export type ConnectionSign = "good" | "slow" | "reconnecting" | "lost";
