// Counts the marks on each list by range, so that a place is found without counting the entries above it.
// At depth 0 a bucket is one mark, and each bucket of a deeper level sums 256 of the level before. The marks below
// any one are therefore covered by at most 255 buckets of each depth, however many entries the list has.
import { sql } from "kysely";
import { WORST_MARK } from "./lists.ts";
import type { BestRow, Db, TallyRow } from "./tables.ts";

const FAN_OUT = 256;
const DEPTHS = [0, 1, 2, 3];

/** This keeps a statement within both databases' limits on its values. */
const ROWS_AT_ONCE = 2000;

type Mark = Pick<BestRow, "list" | "mark">;

const bucketOf = (mark: number, depth: number): number => Math.floor(mark / FAN_OUT ** depth);

/** Every transaction changes the rows in this order, so that no two can wait for each other. */
function changesFor(added: readonly Mark[], removed: readonly Mark[]): TallyRow[] {
  const rows = new Map<string, TallyRow>();
  function count({ list, mark }: Mark, change: number): void {
    for (const depth of DEPTHS) {
      const bucket = bucketOf(mark, depth);
      const key = `${list} ${depth} ${bucket}`;
      rows.set(key, { list, depth, bucket, count: (rows.get(key)?.count ?? 0) + change });
    }
  }
  for (const mark of added) count(mark, 1);
  for (const mark of removed) count(mark, -1);
  const ordered = [...rows].sort(([first], [second]) => (first < second ? -1 : 1));
  return ordered.map(([, row]) => row).filter(({ count }) => count !== 0);
}

/** Call once in a transaction, with all that it adds to the lists and takes off them. */
export async function retally(db: Db, added: readonly Mark[], removed: readonly Mark[]): Promise<void> {
  const changes = changesFor(added, removed);
  for (let start = 0; start < changes.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto("tallies")
      .values(changes.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict.columns(["list", "depth", "bucket"]).doUpdateSet({ count: sql`tallies.count + excluded.count` }),
      )
      .execute();
  }
  for (const { list, depth, bucket } of changes.filter(({ count }) => count < 0)) {
    await db
      .deleteFrom("tallies")
      .where((row) => row.and({ list, depth, bucket, count: 0 }))
      .execute();
  }
}

/** How many entries of the list have a better mark than this one. Without a mark, how many entries it has. */
export async function countBelow(db: Db, list: string, mark: number = WORST_MARK + 1): Promise<number> {
  const sums = DEPTHS.map((depth) => {
    const bucket = bucketOf(mark, depth);
    return sql`(select coalesce(sum(count), 0) from tallies
      where list = ${list} and depth = ${depth} and bucket >= ${bucket - (bucket % FAN_OUT)} and bucket < ${bucket})`;
  });
  const { rows } = await sql<{ below: number }>`select ${sql.join(sums, sql` + `)} as below`.execute(db);
  return rows[0].below;
}
