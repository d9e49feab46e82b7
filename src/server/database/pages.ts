// Reads a leaderboard: its best entries, and the reader's own with its neighbours. No query grows with the list.
import { sql } from "kysely";
import type { PlayerName } from "../../model/room.ts";
import type { Entry, LeaderboardPage, Standing } from "../../net/api.ts";
import { nameOf } from "./players.ts";
import type { BestRow, Db } from "./tables.ts";
import { countBelow } from "./tallies.ts";

export const TOP_ENTRIES = 20;
const NEIGHBOURS = 2;

export type StoredEntry = Omit<Entry, "name" | "generatedName" | "replay"> & Readonly<{ name: PlayerName }>;

export type StoredPage = Omit<LeaderboardPage, "entries" | "around"> &
  Readonly<{ entries: readonly StoredEntry[]; around: readonly StoredEntry[] }>;

type Placed = BestRow & { place: number };

export function bestOn(db: Db, list: string, player: string): Promise<BestRow | undefined> {
  return db.selectFrom("bests").selectAll().where("player", "=", player).where("list", "=", list).executeTakeFirst();
}

/** The counts are of the other players. */
function standingAmong(others: number, better: number, worse: number): Standing {
  return { place: better + 1, players: others + 1, beats: others > 0 ? Math.floor((100 * worse) / others) : null };
}

/** Where a mark stands among the other players. `ownMark` is its player's best on the list, which is no rival. */
export async function standingOn(db: Db, list: string, mark: number, ownMark: number = mark): Promise<Standing> {
  const [players, better, notWorse] = [
    await countBelow(db, list),
    await countBelow(db, list, mark),
    await countBelow(db, list, mark + 1),
  ];
  return standingAmong(players - 1, better - Number(ownMark < mark), players - notWorse);
}

function inOrder(db: Db, list: string, direction: "asc" | "desc") {
  return db
    .selectFrom("bests")
    .selectAll()
    .where("list", "=", list)
    .orderBy("mark", direction)
    .orderBy("posted_at", direction)
    .orderBy("player", direction);
}

/** For rows that start at the top of their list. */
function placedFromTop(bests: readonly BestRow[]): Placed[] {
  return bests.map((best) => ({ ...best, place: bests.findIndex(({ mark }) => mark === best.mark) + 1 }));
}

async function withNeighbours(db: Db, own: BestRow): Promise<BestRow[]> {
  const beside = (side: "<" | ">", direction: "asc" | "desc"): Promise<BestRow[]> =>
    inOrder(db, own.list, direction)
      .where(sql`(mark, posted_at, player)`, side, sql`(${own.mark}, ${own.posted_at}, ${own.player})`)
      .limit(NEIGHBOURS)
      .execute();
  return [...(await beside("<", "desc")).reverse(), own, ...(await beside(">", "asc"))];
}

async function entriesFor(db: Db, bests: readonly Placed[], reader: string | null): Promise<StoredEntry[]> {
  if (bests.length === 0) return [];
  const ids = bests.map(({ result }) => result);
  const rows = await db
    .selectFrom("results")
    .innerJoin("players", "players.id", "results.player")
    .select(["results.id", "player", "name", "ranked_ms", "score", "pairs", "relaxed"])
    .where("results.id", "in", ids)
    .execute();
  // A player may have been deleted since the list was read.
  return bests.flatMap(({ result, place }) =>
    rows
      .filter(({ id }) => id === result)
      .map(({ id, player, name, ranked_ms, score, pairs, relaxed }) => ({
        id,
        place,
        name: nameOf({ id: player, name }),
        rankedMs: ranked_ms,
        score,
        pairs,
        relaxed: relaxed === 1,
        own: player === reader,
      })),
  );
}

export async function publicPage(db: Db, list: string, reader: string | null): Promise<StoredPage> {
  const top = await inOrder(db, list, "asc").limit(TOP_ENTRIES).execute();
  const own = reader ? await bestOn(db, list, reader) : undefined;
  const around: Placed[] = [];
  for (const best of own ? await withNeighbours(db, own) : []) {
    if (top.some(({ player }) => player === best.player)) continue;
    around.push({ ...best, place: (await countBelow(db, list, best.mark)) + 1 });
  }
  const standing = own ? await standingOn(db, list, own.mark) : null;
  return {
    entries: await entriesFor(db, placedFromTop(top), reader),
    around: await entriesFor(db, around, reader),
    players: standing?.players ?? (await countBelow(db, list)),
    own: standing,
  };
}

/** A circle is small, so its page holds all of its entries. */
export async function circlePage(db: Db, list: string, circle: string, reader: string): Promise<StoredPage> {
  // A cross join makes SQLite start from the members. It would otherwise walk the whole list.
  const { rows } = await sql<BestRow>`select bests.* from members cross join bests
    where circle = ${circle} and bests.player = members.player and list = ${list}`.execute(db);
  const bests = placedFromTop(
    rows.sort((first, second) => first.mark - second.mark || first.posted_at - second.posted_at),
  );
  const own = bests.find(({ player }) => player === reader);
  const worse = bests.filter(({ mark }) => own && mark > own.mark).length;
  return {
    entries: await entriesFor(db, bests, reader),
    around: [],
    players: bests.length,
    own: own ? standingAmong(bests.length - 1, own.place - 1, worse) : null,
  };
}
