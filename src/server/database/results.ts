// Stores a verified game, once, and puts it on its lists.
import { type Posted, Refused } from "../../net/api.ts";
import { shortIdOf } from "../ids.ts";
import type { VerifiedGame } from "../judge/examine.ts";
import { enterResult, KEPT_MS } from "./bests.ts";
import { listOf, markOn } from "./lists.ts";
import { bestOn, standingOn } from "./pages.ts";
import { asPlayer, nameOf, rename } from "./players.ts";
import type { Db, ResultRow } from "./tables.ts";

export type Post = Readonly<{
  player: string;
  game: VerifiedGame;
  /** One that has passed the filter, or null to keep the player's name. */
  name: string | null;
  at: number;
  /** Throws a Refused if a game that the database has not seen may not be posted now. */
  admit(): void;
}>;

/** A Daily's seed is everybody's, so there each player has a ticket of their own. */
export function dailyTicket(player: string, date: string): string {
  return `${date} ${player}`;
}

function rowFor({ player, game, at }: Post): ResultRow {
  const { leaderboard, fingerprint, score, pairs, date } = game;
  return {
    id: shortIdOf(player, fingerprint),
    player,
    leaderboard,
    ticket: date ? dailyTicket(player, date) : game.seed,
    fingerprint,
    ranked_ms: game.rankedMs,
    score,
    pairs,
    relaxed: game.relaxed ? 1 : 0,
    removed: 0,
    posted_at: at,
    review_at: at + KEPT_MS,
  };
}

/** The player's own earlier post of this game, if any. Throws a Refused if it is somebody else's, or was removed. */
async function earlierPost(db: Db, { player, fingerprint }: ResultRow): Promise<ResultRow | undefined> {
  const known = await db.selectFrom("results").selectAll().where("fingerprint", "=", fingerprint).executeTakeFirst();
  if (known && known.player !== player) throw new Refused("copied");
  if (known?.removed) throw new Refused("removed");
  return known;
}

async function insert(db: Db, row: ResultRow, { game, admit }: Post): Promise<ResultRow> {
  admit();
  const inserted = await db
    .insertInto("results")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!inserted.numInsertedOrUpdatedRows) {
    // Another player may have posted the same game a moment ago.
    await earlierPost(db, row);
    throw new Refused(game.date ? "firstStands" : "seedUsed");
  }
  await db
    .insertInto("links")
    .values({ id: row.id, player: row.player, daily: game.date, ...game.link })
    .execute();
  await enterResult(db, row);
  return row;
}

/** Resolves once the game is committed. Posting the same game again changes nothing, and gives the same answer. */
export async function postResult(db: Db, post: Post): Promise<Posted> {
  const { player, at } = post;
  const { stored, name } = await asPlayer(db, player, at, async (transaction, playerRow) => {
    const row = rowFor(post);
    return {
      name: post.name === null ? nameOf(playerRow) : await rename(transaction, playerRow, post.name),
      stored: (await earlierPost(transaction, row)) ?? (await insert(transaction, row, post)),
    };
  });
  const { id, leaderboard } = stored;
  const list = listOf(leaderboard, "all", at);
  const best = await bestOn(db, list, player);
  const standing = await standingOn(db, list, markOn(leaderboard, stored), best?.mark);
  return { id, leaderboard, name, standing, best: best?.result === id };
}
