// The database's tables. Moments are in ms since 1970. A flag is 0 or 1, since binding a boolean aborts libsql.
import type { Kysely } from "kysely";

export type Flag = 0 | 1;

export type PlayerRow = {
  /** The hash of the player's secret. It is never sent to anybody. */
  id: string;
  /** null for a generated name. */
  name: string | null;
  /** Set once the operator has removed the name. The player then keeps a generated one. */
  name_removed: Flag;
  /** The skill that openskill estimates, and its uncertainty. */
  mu: number;
  sigma: number;
  matches: number;
  seen_at: number;
};

export type ResultRow = {
  /** Its replay is the link with the same id. */
  id: string;
  player: string;
  leaderboard: string;
  /** What only one result may use: a seed, or a player's turn at a Daily. */
  ticket: string;
  /** The hash of its presses and of when its pairs went. */
  fingerprint: string;
  ranked_ms: number;
  score: number;
  pairs: number;
  relaxed: Flag;
  /** A result that the operator has removed stays for a while, so that it can't be posted again. */
  removed: Flag;
  posted_at: number;
  /** When to see whether it is still needed. null while it is a best of all time. */
  review_at: number | null;
};

/** A player's best result on a list, which is one leaderboard in one period. A lower mark is better. */
export type BestRow = { player: string; list: string; mark: number; posted_at: number; result: string };

/** How many of a list's marks lie in a range. tallies.ts explains the ranges. */
export type TallyRow = { list: string; depth: number; bucket: number; count: number };

export type LinkRow = {
  id: string;
  player: string;
  /** A query that opens a board, or a fragment that holds a replay. */
  target: string;
  /** The date of the Daily that a posted replay would give away. */
  daily: string | null;
  language: string;
  title: string;
  description: string;
};

export type Tables = {
  keys: { name: string; value: string };
  players: PlayerRow;
  results: ResultRow;
  bests: BestRow;
  tallies: TallyRow;
  links: LinkRow;
  circles: { id: string; name: string };
  members: { circle: string; player: string; joined_at: number };
};

export type Db = Kysely<Tables>;

/** Every table with its primary key, each after those that it refers to. */
export const PRIMARY_KEYS = {
  keys: ["name"],
  players: ["id"],
  results: ["id"],
  bests: ["player", "list"],
  tallies: ["list", "depth", "bucket"],
  links: ["id"],
  circles: ["id"],
  members: ["circle", "player"],
} as const satisfies { [Name in keyof Tables]: readonly (keyof Tables[Name])[] };
