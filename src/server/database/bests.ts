// Changes the lists. The caller's transaction must hold the player (`holdPlayer`), and may do so only once.
import { candidatesFrom, isForAllTime } from "./lists.ts";
import type { BestRow, Db, ResultRow } from "./tables.ts";
import { retally } from "./tallies.ts";

export const DAY_MS = 86_400_000;

/** A result that is no best of all time is kept this long. No seed is good for longer, so none can be used twice. */
export const KEPT_MS = 30 * DAY_MS;

export function bestsOf(db: Db, player: string): Promise<BestRow[]> {
  return db.selectFrom("bests").selectAll().where("player", "=", player).execute();
}

/** Of two equal marks, the one that was posted first stands. */
export function isBetter(candidate: BestRow, than: BestRow | undefined): boolean {
  return !than || (candidate.mark - than.mark || candidate.posted_at - than.posted_at) < 0;
}

export async function replaceBests(db: Db, added: readonly BestRow[], removed: readonly BestRow[]): Promise<void> {
  for (const { player, list } of removed) {
    await db.deleteFrom("bests").where("player", "=", player).where("list", "=", list).execute();
  }
  if (added.length > 0) await db.insertInto("bests").values(added).execute();
  await retally(db, added, removed);
}

/** Puts a new result on each list on which it is the player's best. */
export async function enterResult(db: Db, result: ResultRow): Promise<void> {
  const candidates = candidatesFrom(result);
  const lists = candidates.map(({ list }) => list);
  const held = await db
    .selectFrom("bests")
    .selectAll()
    .where("player", "=", result.player)
    .where("list", "in", lists)
    .execute();
  const heldOn = (list: string): BestRow | undefined => held.find((best) => best.list === list);
  const added = candidates.filter((candidate) => isBetter(candidate, heldOn(candidate.list)));
  const beaten = added.flatMap(({ list }) => heldOn(list) ?? []);
  for (const best of beaten.filter(isForAllTime)) {
    await db
      .updateTable("results")
      .set({ review_at: result.posted_at + KEPT_MS })
      .where("id", "=", best.result)
      .execute();
  }
  await replaceBests(db, added, beaten);
}
