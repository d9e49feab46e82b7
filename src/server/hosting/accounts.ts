// What the rooms need of the database. They play on without it, and then nobody's rating changes.
import type { ShownRating } from "../../model/rating.ts";
import { findPlayer, NEWCOMER } from "../database/players.ts";
import { pointsOf, rateMatch } from "../database/ratings.ts";
import { generatedNameOf } from "../ids.ts";
import type { Parts } from "../parts.ts";
import type { Finisher } from "../room/finishers.ts";
import type { Account } from "../room/roster.ts";

/** A player on the way into a room waits no longer than this for the database. */
const LOOK_UP_MS = 500;

export async function accountOf({ database }: Parts, id: string): Promise<Account> {
  const row = await database.use((db) => findPlayer(db, id), LOOK_UP_MS).catch(() => undefined);
  return {
    id,
    generatedName: generatedNameOf(id),
    nameRemoved: row?.name_removed === 1,
    skill: (row ?? NEWCOMER).mu,
    points: row?.matches ? pointsOf(row) : null,
  };
}

/** Resolves to the new ratings, of which there are none while the database is down. */
export async function rateFinishers(parts: Parts, finishers: readonly Finisher[]): Promise<Map<string, ShownRating>> {
  try {
    const ratings = await parts.database.use((db) => rateMatch(db, finishers, parts.date()));
    parts.metrics.ratedMatches.inc();
    return ratings;
  } catch {
    parts.log.warn("A quick match could not be rated.");
    return new Map();
  }
}
