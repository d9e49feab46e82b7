// Players: their rows, their names, and their deletion. A player is named by the hash of their secret.
import type { PlayerName } from "../../model/room.ts";
import { generatedNameOf } from "../ids.ts";
import { bestsOf, replaceBests } from "./bests.ts";
import type { Db, PlayerRow } from "./tables.ts";

/** This is where openskill starts everybody. */
export const NEWCOMER = { mu: 25, sigma: 25 / 3, matches: 0 };

export function findPlayer(db: Db, id: string): Promise<PlayerRow | undefined> {
  return db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
}

export function nameOf({ id, name }: Pick<PlayerRow, "id" | "name">): PlayerName {
  return name ?? generatedNameOf(id);
}

/**
 * Creates the player if need be. A transaction starts with this: as a write, it takes SQLite's lock on the file and
 * PostgreSQL's on the row, so that nothing else changes the player's data until the transaction ends.
 */
export async function holdPlayer(db: Db, id: string, at: number): Promise<PlayerRow> {
  await db
    .insertInto("players")
    .values({ id, name: null, name_removed: 0, ...NEWCOMER, seen_at: at })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ seen_at: at }))
    .execute();
  return db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

/** Runs the work in a transaction that holds the player, and counts as a visit of theirs. */
export function asPlayer<T>(db: Db, id: string, at: number, work: (db: Db, row: PlayerRow) => Promise<T>): Promise<T> {
  return db.transaction().execute(async (transaction) => work(transaction, await holdPlayer(transaction, id, at)));
}

/** Like `asPlayer`, for what the server does by itself. It does nothing if there is no such player. */
export function aboutPlayer(db: Db, id: string, work: (db: Db) => Promise<void>): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const held = await transaction
      .updateTable("players")
      .set((row) => ({ seen_at: row.ref("seen_at") }))
      .where("id", "=", id)
      .executeTakeFirst();
    if (held.numUpdatedRows > 0) await work(transaction);
  });
}

/** `name` has passed the filter, or is null for a generated one. Resolves to the name that is in force. */
export async function rename(db: Db, player: PlayerRow, name: string | null): Promise<PlayerName> {
  if (player.name_removed) return nameOf(player);
  if (name !== player.name) await db.updateTable("players").set({ name }).where("id", "=", player.id).execute();
  return nameOf({ ...player, name });
}

export async function deleteIfEmpty(db: Db, circle: string): Promise<void> {
  await db
    .deleteFrom("circles")
    .where("id", "=", circle)
    .where(({ not, exists }) => not(exists(db.selectFrom("members").select("player").where("circle", "=", circle))))
    .execute();
}

/** Their results, links and places in circles go with their row. */
export function deletePlayer(db: Db, id: string): Promise<void> {
  return aboutPlayer(db, id, async (transaction) => {
    const memberships = await transaction.selectFrom("members").select("circle").where("player", "=", id).execute();
    await replaceBests(transaction, [], await bestsOf(transaction, id));
    await transaction.deleteFrom("players").where("id", "=", id).execute();
    for (const { circle } of memberships) await deleteIfEmpty(transaction, circle);
  });
}
