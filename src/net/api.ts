// What the server's JSON API answers. docs/server-api.md lists its routes.
import type { PlayerName } from "../model/room.ts";

/** A leaderboard's day and week are the server's, and its week starts on Monday. */
export const PERIODS = ["day", "week", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** Why the server has not done what it was asked, with the HTTP status of each. */
export const REFUSALS = {
  /** The server, its database or its judge can't answer now. */
  later: 503,
  tooManyTries: 429,
  badRequest: 400,
  tooLarge: 413,
  notFound: 404,
  badName: 422,

  // A replay is not what the game would have recorded.
  unreadable: 422,
  board: 422,
  rules: 422,
  steps: 422,

  // A replay is true, but does not count.
  notRanked: 422,
  unfinished: 422,
  tooFast: 422,
  foreignSeed: 422,
  oldSeed: 422,
  tooEarly: 422,
  dayClosed: 422,
  seedUsed: 409,
  firstStands: 409,
  copied: 409,
  removed: 409,

  /** The replay of a Daily that is still open, for someone who has not posted theirs. */
  sealed: 403,
  notAllowed: 403,
  circleFull: 409,
  tooManyCircles: 409,
} as const;

export type Refusal = keyof typeof REFUSALS;

/** A request is refused by throwing this, on the server and in the browser alike. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`The request was refused: ${refusal}`);
    this.refusal = refusal;
  }
}

/** Players who are level share a place. `beats` is the percentage of the others who did worse, if there are any. */
export type Standing = Readonly<{ place: number; players: number; beats: number | null }>;

/** `standing` is the posted game's, of all time. `best` is whether it is the player's best there. */
export type Posted = Readonly<{ id: string; leaderboard: string; name: PlayerName; standing: Standing; best: boolean }>;

export type Entry = Readonly<{
  /** The id of its replay's short link, and that link. */
  id: string;
  replay: string;
  place: number;
  /** A generated name is given in English, and by its number too. */
  name: string;
  generatedName: number | null;
  rankedMs: number;
  score: number;
  pairs: number;
  relaxed: boolean;
  own: boolean;
}>;

export type LeaderboardPage = Readonly<{
  /** The best, and then the reader's own entry with its neighbours, as far as those are not among the best. */
  entries: readonly Entry[];
  around: readonly Entry[];
  players: number;
  own: Standing | null;
}>;

export type CircleSummary = Readonly<{ id: string; name: string; size: number }>;

/** Only a member is told who the members are. The first of them keeps the circle, and can remove the others. */
export type Circle = CircleSummary &
  Readonly<{ members: readonly Readonly<{ id: string; name: PlayerName; own: boolean }>[] | null }>;

/** `points` is null until a quick match has been rated. `known` is whether the server holds anything on the player. */
export type Profile = Readonly<{
  known: boolean;
  name: PlayerName;
  points: number | null;
  matches: number;
  circles: readonly CircleSummary[];
}>;

/** A failed download counts as a server that can't be reached. */
export function refusalIn(error: unknown): Refusal {
  return error instanceof Refused ? error.refusal : "later";
}
