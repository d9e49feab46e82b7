// Short links. A posted game's replay is one too.
import { Refused } from "../../net/api.ts";
import { shortIdOf } from "../ids.ts";
import { isDailyOpen } from "../judge/admission.ts";
import type { LinkContent } from "../judge/preview.ts";
import { asPlayer } from "./players.ts";
import { dailyTicket } from "./results.ts";
import type { Db, LinkRow } from "./tables.ts";

/** Resolves to the link's id. */
export function keepLink(db: Db, player: string, content: LinkContent, at: number): Promise<string> {
  const id = shortIdOf(player, content.language + content.target);
  return asPlayer(db, player, at, async (transaction) => {
    await transaction
      .insertInto("links")
      .values({ id, player, daily: null, ...content })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return id;
  });
}

export async function findLink(db: Db, id: string): Promise<LinkRow> {
  const link = await db.selectFrom("links").selectAll().where("id", "=", id).executeTakeFirst();
  if (!link) throw new Refused("notFound");
  return link;
}

/** While a Daily is open, its posted replays are only for those who have used their own turn at it. */
export async function targetFor(db: Db, id: string, reader: string | null, at: number): Promise<string> {
  const { target, daily } = await findLink(db, id);
  if (!daily || !isDailyOpen(daily, at)) return target;
  const ticket = dailyTicket(reader ?? "", daily);
  if (await db.selectFrom("results").select("id").where("ticket", "=", ticket).executeTakeFirst()) return target;
  throw new Refused("sealed");
}
