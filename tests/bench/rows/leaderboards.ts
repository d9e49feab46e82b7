// A leaderboard's page with 1,000,000 results beside 100,000, on both databases. Every result is another player's
// best on the same list, which is the most that a list can hold. It runs in Node.
import { strictEqual } from "node:assert";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { startPostgres } from "../../../scripts/services/services.ts";
import { packReplay } from "../../../src/formats/replay-link.ts";
import { connect, type DatabasePlace } from "../../../src/server/database/connect.ts";
import { listOf } from "../../../src/server/database/lists.ts";
import { publicPage } from "../../../src/server/database/pages.ts";
import type { Db } from "../../../src/server/database/tables.ts";
import { examine } from "../../../src/server/judge/examine.ts";
import { classicOn } from "../../server/players.ts";
import { store } from "../../server/stored-games.ts";
import { type Figure, interleaved, median, rounded } from "../figures.ts";

const SIZES = [100_000, 1_000_000];
const LIST = listOf("classic-easy", "all", 0);
const PAGES = 300;
const POSTS = 100;
const RUSH = 200;

const playerNumber = (number: number): string => `p${10_000_000 + number}`;

/** Posting a million would take an hour, so the rows are made in the database. Times run from 30 s to 10 minutes. */
async function fill(db: Db, size: number): Promise<void> {
  const numbered = sql`with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n < ${sql.lit(size - 1)})
    select 'p' || (10000000 + n) as id, 30000 + 100 * (n % 5701 * 7919 % 5701) as ms, n from numbers`;
  const statements = [
    sql`insert into players select id, null, 0, 25, 8, 0, 0 from (${numbered}) as rows`,
    sql`insert into results select id, id, 'classic-easy', id, id, ms, 100, 72, 0, 0, n, null from (${numbered}) as rows`,
    sql`insert into bests select id, ${sql.lit(LIST)}, ms, n, id from (${numbered}) as rows`,
    ...[0, 1, 2, 3].map(
      (depth) => sql`insert into tallies select list, ${sql.lit(depth)}, mark / ${sql.lit(256 ** depth)}, count(*)
        from bests group by list, mark / ${sql.lit(256 ** depth)}`,
    ),
    sql`analyze`,
  ];
  for (const statement of statements) await statement.execute(db);
  const { own, around } = await publicPage(db, LIST, playerNumber(size - 1));
  const better = db
    .selectFrom("bests")
    .select(sql<number>`count(*)`.as("count"))
    .where("mark", "<", around[2].rankedMs);
  strictEqual(own?.place, (await better.executeTakeFirstOrThrow()).count + 1);
  strictEqual(own?.players, size);
}

async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

async function* measure(kind: string, places: readonly DatabasePlace[]): AsyncGenerator<Figure> {
  const dbs = await Promise.all(places.map((place) => connect(place)));
  try {
    for (const [index, db] of dbs.entries()) await fill(db, SIZES[index]);
    const reader = (round: number, size: number): string => playerNumber((round * 104_729) % size);
    const [small, large] = await interleaved(
      PAGES,
      dbs.map((db, index) => (round: number) => elapsedMs(() => publicPage(db, LIST, reader(round, SIZES[index])))),
    );
    const detail = `${rounded(large)} ms against ${rounded(small)} ms`;
    yield {
      what: `A page with one's place, 10× the results: ${kind}`,
      value: large / small,
      unit: "×",
      atMost: 3,
      detail,
    };
    const [value] = await interleaved(POSTS, [
      (round) => elapsedMs(() => store(dbs[1], `new ${round}`, 60_000 + 700 * round)),
    ]);
    yield { what: `Storing a result among a million: ${kind}`, value, unit: " ms" };
    const rush = Array.from({ length: RUSH }, (_, number) => number);
    const rushMs = await elapsedMs(() =>
      Promise.all(rush.map((number) => store(dbs[1], `rush ${number}`, 60_000 + 300 * number))),
    );
    yield { what: `Results stored a second, ${RUSH} at once: ${kind}`, value: (1000 * RUSH) / rushMs };
  } finally {
    for (const db of dbs) await db.destroy();
  }
}

async function verifying(): Promise<Figure> {
  const timesMs: number[] = [];
  for (let round = 0; round < 30; round++) {
    const target = packReplay(classicOn(String(round), { msPerPair: 2500 }));
    timesMs.push(await elapsedMs(async () => examine("post", { target, language: "en" })));
  }
  return { what: "Verifying a Classic game of three minutes", value: median(timesMs), unit: " ms" };
}

export async function* leaderboards(): AsyncGenerator<Figure> {
  yield await verifying();
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-bench-"));
  try {
    yield* measure(
      "SQLite",
      SIZES.map((size) => ({ file: join(folder, `${size}.sqlite`) })),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
  const postgres = await startPostgres();
  try {
    const client = new pg.Client(postgres.url);
    await client.connect();
    for (const size of SIZES) await client.query(`create database results_${size}`);
    await client.end();
    yield* measure(
      "PostgreSQL",
      SIZES.map((size) => ({ url: new URL(`results_${size}`, postgres.url).href })),
    );
  } finally {
    await postgres.remove();
  }
}
