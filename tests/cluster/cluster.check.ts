// Two game processes on one Valkey and one PostgreSQL.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startPostgres, startValkey } from "../../scripts/services/services.ts";
import { connectTo } from "../../src/net/colyseus.ts";
import { RoomClient } from "../../src/net/room-client.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { freshDatabase } from "../server/databases.ts";
import { classicOn, dailyGame, outcomeOf, playerAt } from "../server/players.ts";
import { newJoin, until, Visitor } from "../server/visitor.ts";
import { gameProcess, today } from "./processes.ts";

async function cluster(databaseUrl = undefined) {
  const valkey = await startValkey();
  onTestFinished(valkey.remove);
  const env = { REDIS_URL: valkey.url, DATABASE_URL: databaseUrl ?? (await freshDatabase()).url };
  // They start at once, and so both migrate the empty database.
  const [one, two] = await Promise.all([gameProcess(env), gameProcess(env)]);
  return { one, two, valkey };
}

/** The game's own client, as in a browser that reaches the cluster at `url`. */
async function enter(url, target) {
  const player = playerAt(url);
  const connect = connectTo(url, { secret: player.secret, patienceMs: 30_000 });
  const client = new RoomClient(target, { connect, now: () => performance.now(), ...newJoin() });
  const person = { ...player, client, trouble: null };
  client.events.on("trouble", (trouble) => {
    person.trouble = trouble;
  });
  const ticker = setInterval(() => client.line.tick(), 100);
  onTestFinished(() => clearInterval(ticker));
  await until(() => client.view ?? person.trouble);
  return person;
}

const together = (people) =>
  until(() =>
    people.every(
      ({ client }) => client.view.code === people[0].client.view.code && client.view.members.length === people.length,
    ),
  );

async function startMatch(people) {
  await together(people);
  for (const { client } of people) client.ask({ type: "ready", on: true });
  await until(() => people.every(({ client }) => client.round));
}

const matchesOf = async (url, people) =>
  (await Promise.all(people.map(({ secret }) => playerAt(url, secret).api.profile()))).map(({ matches }) => matches);

describe("players who come in at different processes", () => {
  test("meet in one room, by its code", async () => {
    const { one, two } = await cluster();
    const host = await enter(one.url, "new");
    const friend = await enter(two.url, { code: host.client.view.code });
    await startMatch([host, friend]);
    expect(friend.client.round.shown.setup.board).toBe(host.client.round.shown.setup.board);
    expect((await enter(two.url, { code: "AAAAAA" })).trouble).toBe("wrongCode");
  });

  test("meet in the queue, even when they come at the same moment", async () => {
    const { one, two } = await cluster();
    const people = await Promise.all([enter(one.url, "quick"), enter(two.url, "quick")]);
    await together(people);
    people.push(await enter(one.url, "quick"), await enter(two.url, "quick"));
    await together(people);
    expect(people.map(({ trouble }) => trouble)).toEqual([null, null, null, null]);
  });

  test("count against the same limits", async () => {
    const { one, two } = await cluster();
    const guess = ({ url }) => new Visitor(url).enter({ code: "AAAAAA" });
    for (let count = 0; count < LIMITS.wrongCodes; count++) expect(await guess(one)).toBe("wrongCode");
    expect(await guess(two)).toBe("tooManyTries");
    for (let count = 0; count < LIMITS.connectionsPerAddress; count++) await new Visitor(one.url).enter("quick");
    await until(async () => (await new Visitor(two.url).enter("new")) === "tooManyConnections");
  });
});

test("a result posted at one process is read at the other, which also knows the first one's seeds", async () => {
  const { one, two } = await cluster();
  const player = playerAt(one.url);
  const { leaderboard, id } = await player.post(dailyGame(today()), "小明");
  const there = playerAt(two.url, player.secret);
  expect((await there.api.leaderboard(leaderboard, "all")).entries).toMatchObject([{ id, name: "小明", own: true }]);
  expect((await there.post(dailyGame(today()))).id).toBe(id);
  // Only a seed whose signature is good gets as far as this refusal.
  expect(await outcomeOf(there.post(classicOn(await player.seed())))).toBe("tooEarly");
});

test("killing a process ends only its own matches, with a message and no rating changed", async () => {
  const { one, two } = await cluster();
  // The first to come opens the room in their own process. The second reaches the cluster at the one that lives on.
  const doomed = [await enter(one.url, "quick"), await enter(two.url, "quick")];
  await startMatch(doomed);
  const spared = [await enter(two.url, "quick"), await enter(two.url, "quick")];
  await startMatch(spared);

  await one.stop("SIGKILL");
  expect(await until(() => doomed[1].trouble)).toBe("serverLost");
  await until(() => doomed[0].client.line.sign === "lost");
  expect(spared.map(({ trouble, client }) => [trouble, client.view.phase])).toEqual([
    [null, "playing"],
    [null, "playing"],
  ]);

  for (const { client } of spared) client.leave();
  await until(async () => String(await matchesOf(two.url, spared)) === "1,1");
  expect(await matchesOf(two.url, doomed)).toEqual([0, 0]);
});

test("with PostgreSQL down, rooms play on and a post is told to try later, until it is back", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const { one, two } = await cluster(postgres.url);
  const [player, game] = [playerAt(one.url), dailyGame(today())];
  await player.seed();
  await postgres.pause();
  expect(await outcomeOf(player.post(game))).toBe("later");
  const [stayer, leaver] = [await enter(one.url, "quick"), await enter(two.url, "quick")];
  await startMatch([stayer, leaver]);
  leaver.client.leave();
  await until(() => stayer.client.round.shown.boards.some((board) => !board.playing));
  // The match ends with this, and can't be rated.
  stayer.client.leave();
  expect((await enter(one.url, "new")).trouble).toBe(null);
  await postgres.resume();
  expect(await outcomeOf(player.post(game))).toBe("accepted");
});

test("with Valkey down, each process keeps its rooms, and they are shared again when it is back", async () => {
  const { one, two, valkey } = await cluster();
  await valkey.pause();
  const host = await enter(one.url, "new");
  const target = { code: host.client.view.code };
  await together([host, await enter(one.url, target)]);
  expect(await new Visitor(two.url).enter(target)).toBe("unreachable");
  await valkey.resume();
  await vi.waitUntil(async () => (await new Visitor(two.url).enter(target)) === "in", {
    timeout: 60_000,
    interval: 500,
  });
});
