// Kills a server in the middle of a thousand posts, on each database.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packReplay } from "../../src/formats/replay-link.ts";
import { headersFor } from "../../src/net/server-address.ts";
import { freshDatabase, testDb } from "../server/databases.ts";
import { dailyGame } from "../server/players.ts";
import { HOME } from "./home.ts";
import { gameProcess, today } from "./processes.ts";

const POSTS = 1000;
const KILLED_AFTER = 150;

/** Each player posts the Daily from an address of their own, with a pause of their own in the game. */
function posts() {
  const game = dailyGame(today(), { msPerPair: 300 });
  return Array.from({ length: POSTS }, (_, index) => {
    const steps = game.steps.map((step, at) => (at === 2 ? { ...step, afterMs: step.afterMs + 10 * index } : step));
    const headers = { ...headersFor(randomUUID()), "x-forwarded-for": `10.0.${index >> 8}.${index & 255}` };
    const target = packReplay({ ...game, steps, endMs: game.endMs + 10 * index });
    return { method: "POST", headers, body: JSON.stringify({ target }) };
  });
}

/** Resolves to the entry's id, or to null if the server has not acknowledged it. */
const send = (url, post) =>
  fetch(`${url}api/results`, post)
    .then(async (response) => (response.ok ? (await response.json()).id : null))
    .catch(() => null);

test.each(["SQLite", "PostgreSQL"])(
  "%s loses no post that was acknowledged, and posting again duplicates none",
  async (kind) => {
    const data = join(HOME, randomUUID());
    const place = kind === "SQLite" ? { file: join(data, "lianliankan.sqlite") } : await freshDatabase();
    const start = () => gameProcess({ DATABASE_URL: place.url }, "--behind-proxy", "--data", data);
    const [all, first] = [posts(), await start()];
    let answered = 0;
    const acknowledged = await Promise.all(
      all.map(async (post) => {
        const id = await send(first.url, post);
        if (id && ++answered === KILLED_AFTER) await first.stop("SIGKILL");
        return id;
      }),
    );
    expect(answered).toBeGreaterThanOrEqual(KILLED_AFTER);
    expect(answered).toBeLessThan(POSTS);

    const second = await start();
    const db = await testDb(place);
    const storedIds = async () => (await db.selectFrom("results").select("id").execute()).map(({ id }) => id).sort();
    expect(await storedIds()).toEqual(expect.arrayContaining(acknowledged.filter(Boolean)));

    const again = await Promise.all(all.map((post) => send(second.url, post)));
    expect(acknowledged.filter((id, index) => id && id !== again[index])).toEqual([]);
    expect(await storedIds()).toEqual(again.toSorted());
    const page = await (await fetch(`${second.url}api/leaderboards/daily-${today()}`)).json();
    expect([new Set(again).size, page.players]).toEqual([POSTS, POSTS]);
  },
);
