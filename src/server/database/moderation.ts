// What the operator can take off the leaderboards.
import { bestsOf, isBetter, KEPT_MS, replaceBests } from "./bests.ts";
import { candidatesFrom } from "./lists.ts";
import { aboutPlayer } from "./players.ts";
import type { BestRow, Db } from "./tables.ts";

const REMOVED_CIRCLE_NAME = "…";

/** Removes the name of the player who posted the entry. Resolves to whether there is such an entry. */
export async function removeNameOfEntry(db: Db, entry: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("players")
    .set({ name: null, name_removed: 1 })
    .where("id", "in", db.selectFrom("results").select("player").where("id", "=", entry))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Resolves to how many players and circles had exactly this name. */
export async function removeName(db: Db, name: string): Promise<number> {
  const updates = [
    await db.updateTable("players").set({ name: null, name_removed: 1 }).where("name", "=", name).executeTakeFirst(),
    await db.updateTable("circles").set({ name: REMOVED_CIRCLE_NAME }).where("name", "=", name).executeTakeFirst(),
  ];
  return Number(updates[0].numUpdatedRows + updates[1].numUpdatedRows);
}

/** Removes an entry, whose player's next best takes its place, or a short link. Resolves to whether there was one. */
export async function removeEntry(db: Db, id: string, at: number): Promise<boolean> {
  const link = await db.selectFrom("links").select("player").where("id", "=", id).executeTakeFirst();
  if (!link) return false;
  await aboutPlayer(db, link.player, async (transaction) => {
    await transaction.deleteFrom("links").where("id", "=", id).execute();
    await transaction
      .updateTable("results")
      .set({ removed: 1, review_at: at + KEPT_MS })
      .where("id", "=", id)
      .execute();
    const vacated = (await bestsOf(transaction, link.player)).filter(({ result }) => result === id);
    const others = await transaction
      .selectFrom("results")
      .selectAll()
      .where("player", "=", link.player)
      .where("removed", "=", 0)
      .execute();
    const heirs = new Map<string, BestRow>();
    for (const candidate of others.flatMap(candidatesFrom)) {
      const { list } = candidate;
      if (vacated.some((best) => best.list === list) && isBetter(candidate, heirs.get(list)))
        heirs.set(list, candidate);
    }
    await replaceBests(transaction, [...heirs.values()], vacated);
  });
  return true;
}
