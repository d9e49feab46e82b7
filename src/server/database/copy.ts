// Copies a whole database into another, of either kind. Backing up and restoring are both this.
import { type Kysely, sql } from "kysely";
import { type Db, PRIMARY_KEYS } from "./tables.ts";

const ROWS_AT_ONCE = 500;

type Row = Record<string, unknown>;
type Untyped = Kysely<Record<string, Row>>;

async function copyTable(from: Untyped, to: Untyped, table: string, key: readonly string[]): Promise<void> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const inOrder = from.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_ONCE);
  for (let rows = await inOrder.execute(); rows.length > 0; ) {
    await to.insertInto(table).values(rows).execute();
    const last = sql.join(key.map((column) => rows[rows.length - 1][column]));
    rows = await inOrder.where(sql`(${columns})`, ">", sql`(${last})`).execute();
  }
}

/** The source is read as it is at one moment, even while a server uses it. The target is replaced whole, or not at all. */
export function copyDatabase(source: Db, target: Db): Promise<void> {
  return source
    .transaction()
    .setIsolationLevel("repeatable read")
    .execute((reading) =>
      target.transaction().execute(async (writing) => {
        const [from, to] = [reading, writing] as unknown as Untyped[];
        for (const table of Object.keys(PRIMARY_KEYS).reverse()) await to.deleteFrom(table).execute();
        for (const [table, key] of Object.entries(PRIMARY_KEYS)) await copyTable(from, to, table, key);
      }),
    );
}
