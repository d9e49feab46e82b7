// The queries, on SQLite here and on PostgreSQL under `npm run check:cluster`.
import { describe, expect, test } from "vitest";
import { createRandom } from "../../src/rules/index.ts";
import { createCircle, joinCircle, readCircle, removeMember } from "../../src/server/database/circles.ts";
import { listOf } from "../../src/server/database/lists.ts";
import { migrate } from "../../src/server/database/migrations.ts";
import { removeEntry, removeName, removeNameOfEntry } from "../../src/server/database/moderation.ts";
import { circlePage, publicPage, TOP_ENTRIES } from "../../src/server/database/pages.ts";
import { deletePlayer, findPlayer } from "../../src/server/database/players.ts";
import { rateMatch } from "../../src/server/database/ratings.ts";
import { sweep } from "../../src/server/database/sweep.ts";
import { testDb } from "./databases.ts";
import { outcomeOf } from "./players.ts";
import { DAY, MONDAY, rowCounts, store } from "./stored-games.ts";

const ALL = listOf("classic-easy", "all", 0);
const NOTHING = { players: 0, results: 0, bests: 0, tallies: 0, links: 0, circles: 0, members: 0 };

const timesOn = async (db, list) => (await publicPage(db, list, null)).entries.map(({ rankedMs }) => rankedMs);
const joining = (player, at = MONDAY) => ({ player, at, limits: { circleSize: 3, circlesPerPlayer: 2 } });

async function sweepAll(db, at) {
  while (await sweep(db, at));
}

describe("a leaderboard", () => {
  test("gives every player the place, share and neighbours that sorting gives, after posts and deletions at once", async () => {
    const db = await testDb();
    const random = createRandom("places");
    // The times lie close enough for ties, and on both sides of the edges of the tallies' buckets.
    const times = [255, 256, 257, 65_535, 65_536, 70_000, 16_777_215, 16_777_216, 20_000_000];
    const posts = Array.from({ length: 150 }, () => [`p${random(45)}`, times[random(times.length)] + 100 * random(3)]);
    await Promise.all(posts.map(([player, ms], index) => store(db, player, ms, { at: MONDAY + index })));
    const gone = ["p1", "p2", "p3"];
    await Promise.all([
      ...gone.map((player) => deletePlayer(db, player)),
      store(db, "last", 256, { at: MONDAY + 999 }),
    ]);

    const inOrder = [...posts, ["last", 256]]
      .filter(([player]) => !gone.includes(player))
      .sort(([, a], [, b]) => a - b);
    const bests = inOrder.filter(([player], index) => inOrder.findIndex(([other]) => other === player) === index);
    const placeOf = (ms) => 1 + bests.filter(([, other]) => other < ms).length;
    const shown = (rows) => rows.map(([, ms]) => ({ rankedMs: ms, place: placeOf(ms) }));
    for (const [index, [player, ms]] of bests.entries()) {
      const beats = Math.floor((100 * bests.filter(([, other]) => other > ms).length) / (bests.length - 1));
      const page = await publicPage(db, ALL, player);
      expect(page).toMatchObject({
        own: { place: placeOf(ms), players: bests.length, beats },
        entries: shown(bests.slice(0, TOP_ENTRIES)),
        around: shown(bests.slice(Math.max(TOP_ENTRIES, index - 2), index + 3)),
      });
      expect([...page.entries, ...page.around].findIndex(({ own }) => own)).toBe(Math.min(index, TOP_ENTRIES + 2));
    }
  });

  test("keeps each player's best of the day, the week and all time", async () => {
    const db = await testDb();
    const days = [-1, 0, 6, 6, 7];
    for (const [index, ms] of [100, 200, 400, 300, 500].entries())
      await store(db, "a", ms, { at: MONDAY + days[index] * DAY });
    const bestsOn = (day) =>
      Promise.all(
        ["day", "week", "all"].map((period) => timesOn(db, listOf("classic-easy", period, MONDAY + day * DAY))),
      );
    expect(await bestsOn(6)).toEqual([[300], [200], [100]]);
    expect(await bestsOn(7)).toEqual([[500], [500], [100]]);
    expect(await bestsOn(8)).toEqual([[], [500], [100]]);
  });

  test("compares a worse game with the others, and not with its player's best", async () => {
    const db = await testDb();
    for (const [player, ms] of Object.entries({ a: 100, b: 200, c: 400 })) await store(db, player, ms);
    expect(await store(db, "a", 300)).toMatchObject({ best: false, standing: { place: 2, players: 3, beats: 50 } });
  });

  test("of every Daily goes by the time for a pair", async () => {
    const db = await testDb();
    await store(db, "a", 60_000, { leaderboard: "daily-2027-01-04", date: "2027-01-04", pairs: 50 });
    await store(db, "b", 70_000, { leaderboard: "daily-2027-01-05", date: "2027-01-05", pairs: 70 });
    expect(await timesOn(db, listOf("daily", "week", MONDAY))).toEqual([70_000, 60_000]);
  });

  test("takes one of several posts of a game or a seed that come at once", async () => {
    const db = await testDb();
    const same = (player, more) => outcomeOf(store(db, player, 100, more));
    const copies = await Promise.all(["a", "b", "c"].map((player) => same(player, { fingerprint: "one" })));
    const again = await Promise.all([1, 2, 3].map(() => same("d", { fingerprint: "two" })));
    const reuses = await Promise.all([1, 2].map(() => same("e", { seed: "three" })));
    expect(copies.sort()).toEqual(["accepted", "copied", "copied"]);
    expect(again).toEqual(["accepted", "accepted", "accepted"]);
    expect(reuses.sort()).toEqual(["accepted", "seedUsed"]);
    expect((await rowCounts(db)).results).toBe(3);
  });
});

describe("a circle", () => {
  test("ranks only its members, whose names only members see", async () => {
    const db = await testDb();
    const { id } = await createCircle(db, "家", joining("a"));
    for (const [player, ms] of Object.entries({ a: 300, b: 200, c: 100 }))
      await store(db, player, ms, { name: player });
    expect(await readCircle(db, id, "b")).toEqual({ id, name: "家", size: 1, members: null });
    await joinCircle(db, id, joining("b", MONDAY + 1));
    expect((await joinCircle(db, id, joining("b"))).members).toMatchObject([{ name: "a" }, { name: "b", own: true }]);
    expect(await circlePage(db, ALL, id, "a")).toMatchObject({
      entries: [{ name: "b" }, { name: "a", place: 2, own: true }],
      own: { place: 2, players: 2, beats: 0 },
    });
  });

  test("holds to its limits when many come at once", async () => {
    const db = await testDb();
    const { id } = await createCircle(db, "Class", joining("a"));
    const outcomes = await Promise.all([..."bcde"].map((player) => outcomeOf(joinCircle(db, id, joining(player)))));
    expect(outcomes.sort()).toEqual(["accepted", "accepted", "circleFull", "circleFull"]);
    await createCircle(db, "Second", joining("a"));
    expect(await outcomeOf(createCircle(db, "Third", joining("a")))).toBe("tooManyCircles");
    expect((await rowCounts(db)).circles).toBe(2);
  });

  test("is kept by its first member, and goes with its last", async () => {
    const db = await testDb();
    const { id } = await createCircle(db, "Class", joining("a"));
    await joinCircle(db, id, joining("b", MONDAY + 1));
    const [a, b, c] = (await joinCircle(db, id, joining("c", MONDAY + 2))).members;
    const remove = (member, by) => outcomeOf(removeMember(db, id, member.id, joining(by)));
    expect([await remove(c, "b"), await remove(a, "a"), await remove(c, "b")]).toEqual([
      "notAllowed",
      "accepted",
      "accepted",
    ]);
    await remove(b, "b");
    expect(await outcomeOf(readCircle(db, id, "b"))).toBe("notFound");
  });
});

test("deleting a player leaves no row of theirs, and everybody else's", async () => {
  const db = await testDb();
  await store(db, "b", 200);
  const shared = await createCircle(db, "Shared", joining("b"));
  const before = await rowCounts(db);
  for (const ms of [100, 50]) await store(db, "a", ms);
  await createCircle(db, "Own", joining("a"));
  await joinCircle(db, shared.id, joining("a"));
  await deletePlayer(db, "a");
  expect(await rowCounts(db)).toEqual(before);
  expect((await publicPage(db, ALL, "b")).own).toEqual({ place: 1, players: 1, beats: null });
});

test("the sweep keeps bests of all time, drops the rest after 30 days, and a player after two years", async () => {
  const db = await testDb();
  for (const ms of [200, 100, 300]) await store(db, "a", ms);
  await sweepAll(db, MONDAY + 29 * DAY);
  expect(await rowCounts(db)).toMatchObject({ results: 3, bests: 3 });
  await sweepAll(db, MONDAY + 31 * DAY);
  expect(await rowCounts(db)).toMatchObject({ results: 1, links: 1, bests: 1, tallies: 4 });
  await store(db, "a", 50, { at: MONDAY + 40 * DAY });
  await sweepAll(db, MONDAY + 769 * DAY);
  expect([await timesOn(db, ALL), (await rowCounts(db)).results]).toEqual([[50], 1]);
  await sweepAll(db, MONDAY + 771 * DAY);
  expect(await rowCounts(db)).toEqual(NOTHING);
});

describe("the operator", () => {
  test("removes an entry, which the player's next best replaces and which can't be posted again", async () => {
    const db = await testDb();
    for (const ms of [300, 200]) await store(db, "a", ms);
    const { id } = await store(db, "a", 100, { fingerprint: "cheat" });
    expect([await removeEntry(db, id, MONDAY), await removeEntry(db, id, MONDAY)]).toEqual([true, false]);
    expect(await publicPage(db, ALL, "a")).toMatchObject({ entries: [{ rankedMs: 200 }], players: 1 });
    expect(await outcomeOf(store(db, "a", 100, { fingerprint: "cheat" }))).toBe("removed");
  });

  test("removes a name, which no later post brings back", async () => {
    const db = await testDb();
    await store(db, "a", 100, { name: "Rude" });
    const { id } = await store(db, "b", 200, { name: "Crude" });
    expect([await removeName(db, "Rude"), await removeName(db, "Nobody"), await removeNameOfEntry(db, id)]).toEqual([
      1,
      0,
      true,
    ]);
    await store(db, "a", 50, { name: "Rude" });
    expect((await publicPage(db, ALL, null)).entries.map(({ name }) => typeof name)).toEqual(["number", "number"]);
  });
});

test("ratings follow the places, and matches that share players all count", async () => {
  const db = await testDb();
  const match = (...order) =>
    rateMatch(
      db,
      order.map((player, index) => ({ player, place: index + 1 })),
      MONDAY,
    );
  const first = await match("a", "b", "c");
  expect(first.get("a").change).toBeGreaterThan(first.get("b").change);
  expect(first.get("c")).toEqual({ points: 0, change: 0 });
  await Promise.all([match("a", "b"), match("b", "c"), match("a", "c"), match("a", "b", "c")]);
  const [a, b, c] = await Promise.all([..."abc"].map((player) => findPlayer(db, player)));
  expect([a.matches, b.matches, c.matches]).toEqual([4, 4, 4]);
  expect([a.mu > b.mu, b.mu > c.mu]).toEqual([true, true]);
  expect((await match("c", "a")).get("a").change).toBeLessThan(0);
});

test("migrating twice changes nothing, and a newer version's database is refused", async () => {
  const db = await testDb();
  await store(db, "a", 100);
  await migrate(db);
  expect(await timesOn(db, ALL)).toEqual([100]);
  await db.insertInto("kysely_migration").values({ name: "999-future", timestamp: "2099-01-01" }).execute();
  await expect(migrate(db)).rejects.toThrow("999-future");
});
