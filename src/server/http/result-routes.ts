// Seeds for ranked games, the posting of those games, and the leaderboards.
import { type Request, Router } from "express";
import * as v from "valibot";
import { nameFits } from "../../model/names.ts";
import { measureOf } from "../../modes/public-leaderboards.ts";
import { type Entry, type LeaderboardPage, PERIODS, type Posted, Refused } from "../../net/api.ts";
import { SHORT_LINK_PATH } from "../../net/short-ids.ts";
import { nameText } from "../../words/player-name.ts";
import { readCircle } from "../database/circles.ts";
import { listOf } from "../database/lists.ts";
import { circlePage, publicPage, type StoredEntry } from "../database/pages.ts";
import { postResult } from "../database/results.ts";
import { admit, issueSeed } from "../judge/admission.ts";
import { allowsName } from "../name-filter.ts";
import type { Parts } from "../parts.ts";
import { translatorIn } from "../translator.ts";
import { answering, checked, homeOf, limited, playerOf, readerOf } from "./requests.ts";
import { submissionSchema, takingSubmission } from "./submissions.ts";

const postSchema = v.object({
  ...submissionSchema.entries,
  name: v.optional(v.pipe(v.string(), v.trim(), v.check(nameFits)), ""),
});

const pageQuerySchema = v.object({
  period: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(PERIODS)), "all"),
  circle: v.optional(v.pipe(v.string(), v.regex(/^\w{1,40}$/), v.toLowerCase())),
});

async function readPage({ database, date }: Parts, request: Request): Promise<LeaderboardPage> {
  const leaderboard = String(request.params.id).toLowerCase();
  if (!measureOf(leaderboard)) throw new Refused("notFound");
  const { period, circle } = checked(pageQuerySchema, request.query);
  const list = listOf(leaderboard, period, date());
  const reader = readerOf(request);
  const page = await database.use(async (db) => {
    if (!circle) return publicPage(db, list, reader);
    if (!reader || !(await readCircle(db, circle, reader)).members) throw new Refused("notAllowed");
    return circlePage(db, list, circle, reader);
  });
  const t = await translatorIn("en");
  const shown = ({ name, ...entry }: StoredEntry): Entry => ({
    ...entry,
    name: nameText(t, name),
    generatedName: typeof name === "number" ? name : null,
    replay: homeOf(request) + SHORT_LINK_PATH + entry.id,
  });
  return { ...page, entries: page.entries.map(shown), around: page.around.map(shown) };
}

export function resultRoutes(parts: Parts): Router {
  const { database, judge, metrics, log, date } = parts;

  /** It signs the seeds. Once it has been read, seeds are given out even while the database is down. */
  let knownKey: string | undefined;
  async function seedKey(): Promise<string> {
    knownKey ??= await database.use(async (db) => {
      return (await db.selectFrom("keys").select("value").where("name", "=", "seeds").executeTakeFirstOrThrow()).value;
    });
    return knownKey;
  }

  async function newSeed(request: Request): Promise<{ seed: string }> {
    return { seed: issueSeed({ player: playerOf(request), key: await seedKey(), at: date() }) };
  }

  async function post(request: Request): Promise<Posted> {
    const player = playerOf(request);
    const { name: typed, ...submission } = checked(postSchema, request.body);
    // The wait for the judge must not count as time in which the game could have been played.
    const claim = { player, at: date(), key: await seedKey() };
    const game = await judge.examine("post", submission);
    // A name that the filter refuses costs nobody their result, which goes under the name that they had.
    const name = typed && allowsName(typed) ? typed : null;
    return database.use((db) => postResult(db, { player, game, name, at: claim.at, admit: () => admit(game, claim) }));
  }

  async function countedPost(request: Request): Promise<Posted> {
    try {
      const posted = await post(request);
      metrics.posts.inc({ outcome: "posted" });
      log.info({ entry: posted.id, leaderboard: posted.leaderboard }, "A game was posted.");
      return posted;
    } catch (error) {
      if (error instanceof Refused) metrics.posts.inc({ outcome: error.refusal });
      throw error;
    }
  }

  return Router()
    .post("/api/seeds", limited(parts, "seeds"), answering(newSeed))
    .post("/api/results", takingSubmission(parts), answering(countedPost))
    .get(
      "/api/leaderboards/:id",
      limited(parts, "reads"),
      answering((request) => readPage(parts, request)),
    );
}
