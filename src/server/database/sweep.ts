// Deletes what is no longer needed. docs/hosting.md says what is kept, and for how long.
import { setImmediate } from "node:timers/promises";
import { bestsOf, DAY_MS, replaceBests } from "./bests.ts";
import { isForAllTime } from "./lists.ts";
import { aboutPlayer, deletePlayer } from "./players.ts";
import type { Db } from "./tables.ts";

export const ABSENCE_MS = 730 * DAY_MS;

const BATCH = 20;

/** A result's day and week are long over by its review, so it stays only as a best of all time. */
function review(db: Db, id: string, player: string): Promise<void> {
  return aboutPlayer(db, player, async (transaction) => {
    const bests = (await bestsOf(transaction, player)).filter(({ result }) => result === id);
    const ended = bests.filter((best) => !isForAllTime(best));
    await replaceBests(transaction, [], ended);
    if (bests.length > ended.length) {
      await transaction.updateTable("results").set({ review_at: null }).where("id", "=", id).execute();
    } else {
      await transaction.deleteFrom("results").where("id", "=", id).execute();
      await transaction.deleteFrom("links").where("id", "=", id).execute();
    }
  });
}

/** Does a little of the work, and resolves to whether there may be more. */
export async function sweep(db: Db, at: number): Promise<boolean> {
  const due = await db
    .selectFrom("results")
    .select(["id", "player"])
    .where("review_at", "<", at)
    .limit(BATCH)
    .execute();
  const gone = await db
    .selectFrom("players")
    .select("id")
    .where("seen_at", "<", at - ABSENCE_MS)
    .limit(BATCH)
    .execute();
  const jobs = [
    ...due.map((result) => () => review(db, result.id, result.player)),
    ...gone.map((player) => () => deletePlayer(db, player.id)),
  ];
  for (const job of jobs) {
    await job();
    // SQLite never waits, so the rooms would otherwise get no turn.
    await setImmediate();
  }
  return jobs.length > 0;
}
