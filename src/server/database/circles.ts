// Circles: groups that share a link, and have leaderboards of their own. Whoever knows a circle's id may join it.
import { sql } from "kysely";
import { type Circle, type CircleSummary, Refused } from "../../net/api.ts";
import { randomShortId, shortIdOf } from "../ids.ts";
import type { Limits } from "../limits.ts";
import { asPlayer, deleteIfEmpty, nameOf } from "./players.ts";
import type { Db, PlayerRow } from "./tables.ts";

export type Joining = Readonly<{ player: string; at: number; limits: Pick<Limits, "circleSize" | "circlesPerPlayer"> }>;

export function circlesOf(db: Db, player: string): Promise<CircleSummary[]> {
  const size = sql<number>`(select count(*) from members as others where others.circle = circles.id)`;
  return db
    .selectFrom("members")
    .innerJoin("circles", "circles.id", "members.circle")
    .select(["id", "name", size.as("size")])
    .where("player", "=", player)
    .orderBy("joined_at")
    .execute();
}

/** The one who has been there longest comes first. */
function membersOf(db: Db, circle: string): Promise<Pick<PlayerRow, "id" | "name">[]> {
  return db
    .selectFrom("members")
    .innerJoin("players", "players.id", "members.player")
    .select(["id", "name"])
    .where("circle", "=", circle)
    .orderBy("joined_at")
    .orderBy("id")
    .execute();
}

export async function readCircle(db: Db, id: string, reader: string | null): Promise<Circle> {
  const circle = await db.selectFrom("circles").selectAll().where("id", "=", id).executeTakeFirst();
  if (!circle) throw new Refused("notFound");
  const players = await membersOf(db, id);
  // A member has another id in each circle, so that nobody can be followed from one to the next.
  const members = players.map((row) => ({ id: shortIdOf(row.id, id), name: nameOf(row), own: row.id === reader }));
  return { ...circle, size: members.length, members: members.some(({ own }) => own) ? members : null };
}

async function addMember(db: Db, circle: string, { player, at, limits }: Joining): Promise<Circle> {
  // This write holds the circle, so that two newcomers can't both take its last place.
  await db.updateTable("circles").set({ name: sql`name` }).where("id", "=", circle).execute();
  const { members, size } = await readCircle(db, circle, player);
  if (!members) {
    if (size >= limits.circleSize) throw new Refused("circleFull");
    if ((await circlesOf(db, player)).length >= limits.circlesPerPlayer) throw new Refused("tooManyCircles");
    await db.insertInto("members").values({ circle, player, joined_at: at }).execute();
  }
  return readCircle(db, circle, player);
}

export function createCircle(db: Db, name: string, founder: Joining): Promise<Circle> {
  return asPlayer(db, founder.player, founder.at, async (transaction) => {
    const id = randomShortId();
    await transaction.insertInto("circles").values({ id, name }).execute();
    return addMember(transaction, id, founder);
  });
}

export function joinCircle(db: Db, circle: string, joining: Joining): Promise<Circle> {
  return asPlayer(db, joining.player, joining.at, (transaction) => addMember(transaction, circle, joining));
}

/** Anybody can remove themselves, and the first member can remove anybody. An empty circle is deleted. */
export function removeMember(db: Db, circle: string, member: string, { player, at }: Joining): Promise<void> {
  return asPlayer(db, player, at, async (transaction) => {
    const members = await membersOf(transaction, circle);
    const leaving = members.find(({ id }) => shortIdOf(id, circle) === member)?.id;
    if (!leaving) throw new Refused("notFound");
    if (leaving !== player && members[0].id !== player) throw new Refused("notAllowed");
    await transaction.deleteFrom("members").where("circle", "=", circle).where("player", "=", leaving).execute();
    await deleteIfEmpty(transaction, circle);
  });
}
