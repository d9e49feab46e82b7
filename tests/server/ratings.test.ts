// Who is rated after a quick match, in what order, and who is paired with whom.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { RATING_RANKS, ratingRankOf } from "../../src/model/rating.ts";
import { connectTo } from "../../src/net/colyseus.ts";
import { RoomClient } from "../../src/net/room-client.ts";
import { holdPlayer } from "../../src/server/database/players.ts";
import { roomsFor, shouldMove } from "../../src/server/hosting/pairing.ts";
import { hashOf } from "../../src/server/ids.ts";
import { finishersOf } from "../../src/server/room/finishers.ts";
import { testDb } from "./databases.ts";
import { testServer } from "./harness.ts";
import { playerAt } from "./players.ts";
import { newJoin, until } from "./visitor.ts";

test("each rank begins at its points", () => {
  for (const [rank, { from }] of RATING_RANKS.entries()) {
    expect([ratingRankOf(from), ratingRankOf(from + 1)]).toEqual([rank, rank]);
    if (rank > 0) expect(ratingRankOf(from - 1)).toBe(rank - 1);
  }
});

describe("the order for ratings", () => {
  const seats = (...ids) => ids.map((id) => ({ account: id && { id } }));
  const bySeat = (players) => players.map((_, seat) => ({ seat, place: seat + 1 }));
  const order = (players, leavers = []) =>
    finishersOf(
      players,
      bySeat(players),
      leavers.map((seat) => players[seat]),
    ).map(({ player, place }) => player + place);

  test("puts whoever left last, however far ahead they were, and the first to leave at the very end", () => {
    expect(order(seats("a", "b", "c", "d"), [0, 1])).toEqual(["c1", "d2", "b3", "a4"]);
  });

  test("leaves out computer players, and is empty for one person, also in two tabs", () => {
    expect(order(seats(null, "a", null, "b"))).toEqual(["a1", "b2"]);
    expect([order(seats("a", null)), order(seats("a", "a"))]).toEqual([[], []]);
    expect(order(seats("a", "b", "a"))).toEqual(["b1", "a2"]);
  });
});

describe("pairing", () => {
  const room = (code, skill, since = 0, people = 1) => ({ code, skill, since, people });

  test("takes the nearest in skill, and a farther one only after a wait", () => {
    const rooms = [room("far", 40), room("near", 27), room("fair", 22)];
    const codesAt = (at) => roomsFor(25, rooms, at).map(({ code }) => code);
    expect([codesAt(0), codesAt(5000), codesAt(6000)]).toEqual([
      ["near", "fair"],
      ["near", "fair"],
      ["near", "fair", "far"],
    ]);
    expect(roomsFor(0, [room("any", 60)], 10_000)).toHaveLength(1);
  });

  test("moves exactly one of two lone players, even if they came in the same millisecond", () => {
    for (const rooms of [
      [room("A", 25), room("B", 25)],
      [room("B", 25), room("A", 25, 5)],
    ])
      expect(rooms.map((own) => shouldMove(own, rooms, 10))).toEqual([false, true]);
  });
});

describe("on a real server", () => {
  async function match(target, leave) {
    let nowMs = 0;
    const server = await testServer({ now: () => nowMs });
    const players = [playerAt(server.url), playerAt(server.url)];
    const leaver = await server.enter(target, newJoin(), players[0].secret);
    const stayer = await server.enter(target === "new" ? leaver.target : target, newJoin(), players[1].secret);
    for (const visitor of [leaver, stayer]) visitor.send({ type: "ready", on: true });
    await until(() => stayer.last("round"));
    leave(leaver);
    await until(() => stayer.room.members.filter(({ connected }) => connected).length === 1);
    // The one who stays does nothing, and so goes out later. The round's time then ends for a board that has no player.
    for (const ms of [40_000, 200_000]) {
      const heard = stayer.heard.length;
      nowMs += ms;
      await until(() => stayer.heard.length > heard || stayer.last("end"));
    }
    await until(() => stayer.last("end"));
    return { stayer, profiles: () => Promise.all(players.map(({ api }) => api.profile())) };
  }

  test.each([
    ["leaves", (visitor) => visitor.send({ type: "leave" })],
    ["closes the tab", (visitor) => visitor.connection.close()],
  ])("a player who %s comes last in a quick match, and the other sees their gain", async (_how, leave) => {
    const { stayer, profiles } = await match("quick", leave);
    const { rating } = await until(() => stayer.room.members.find(({ rating }) => rating?.change > 0));
    expect(await profiles()).toMatchObject([
      { matches: 1, points: 0 },
      { matches: 1, points: rating.points },
    ]);
  });

  test("a private room rates nobody", async () => {
    const { profiles } = await match("new", (visitor) => visitor.send({ type: "leave" }));
    expect(await profiles()).toMatchObject([{ known: false }, { known: false }]);
  });

  test("players meet their equals, by the stored rating, and anybody after a wait", async () => {
    const folder = mkdtempSync(join(tmpdir(), "lianliankan-test-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const database = { file: join(folder, "data.sqlite") };
    const db = await testDb(database);
    let dateMs = Date.now();
    const server = await testServer({ database, date: () => dateMs, now: () => 0 });
    async function queued(mu) {
      const secret = randomUUID();
      await holdPlayer(db, hashOf(secret), dateMs);
      await db.updateTable("players").set({ mu, sigma: 1, matches: 50 }).where("id", "=", hashOf(secret)).execute();
      const client = new RoomClient("quick", {
        connect: connectTo(server.url, { secret }),
        now: () => 0,
        ...newJoin(),
      });
      await until(() => client.view);
      return client;
    }
    const [expert, beginner, secondExpert] = [await queued(40), await queued(10), await queued(38)];
    expect([beginner.view.code === expert.view.code, secondExpert.view.code]).toEqual([false, expert.view.code]);
    dateMs += 10_000;
    await until(() => beginner.view.code === expert.view.code);
    expect(beginner.view.members.map(({ rating }) => rating.points)).toEqual([1480, 1400, 280]);
    await server.close();
  });
});
