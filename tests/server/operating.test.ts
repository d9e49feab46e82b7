// What whoever runs a server relies on: settings, commands, health, metrics, limits, and a database that fails.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveWithRooms } from "../../scripts/serve.ts";
import { COMMANDS } from "../../src/server/commands.ts";
import { createCircle } from "../../src/server/database/circles.ts";
import { PRIMARY_KEYS } from "../../src/server/database/tables.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { createLog } from "../../src/server/log.ts";
import { readSettings } from "../../src/server/settings.ts";
import { freshDatabase, testDb } from "./databases.ts";
import { testServer } from "./harness.ts";
import { outcomeOf, playerAt } from "./players.ts";
import { MONDAY, store } from "./stored-games.ts";
import { until } from "./visitor.ts";

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** One that outlives a connection to it. */
async function lastingDatabase() {
  const place = await freshDatabase();
  return "url" in place ? place : { file: join(scratchFolder(), "data.sqlite") };
}

describe("the settings", () => {
  test("put the data in the user's folder, in --data, or in PostgreSQL", () => {
    expect(readSettings({}).database.file).toMatch(/lianliankan.*lianliankan\.sqlite$/);
    expect(readSettings({ DATABASE_URL: "" }, "/srv/game").database).toEqual({ file: "/srv/game/lianliankan.sqlite" });
    expect(readSettings({ DATABASE_URL: "postgresql://db/x" }, "/srv").database).toEqual({ url: "postgresql://db/x" });
  });

  test.each([
    ["example.org:7118", "//example.org:7118/"],
    ["example.org/one", "//example.org/one/"],
    [" https://example.org/one/ ", "https://example.org/one/"],
    ["wss://example.org", "https://example.org/"],
  ])("read the public address %j", (PUBLIC_ADDRESS, read) => {
    expect(readSettings({ PUBLIC_ADDRESS }).publicAddress).toBe(read);
  });

  test.each(["DATABASE_URL", "REDIS_URL", "PUBLIC_ADDRESS", "LOG_LEVEL"])(
    "name a bad %s, but not its value",
    (name) => {
      const reading = () => readSettings({ [name]: "mysql://root:hunter2@db/x" });
      expect(reading).toThrow(name);
      expect(reading).not.toThrow("hunter2");
    },
  );
});

describe("a backup", () => {
  async function contents(db) {
    const tables = Object.entries(PRIMARY_KEYS).map(async ([table, key]) => {
      const rows = await db.selectFrom(table).selectAll().execute();
      return [table, Object.fromEntries(rows.map((row) => [key.map((column) => row[column]), row]))];
    });
    return Object.fromEntries(await Promise.all(tables));
  }

  test("holds every row of every table, and is restored only over nothing, unless told to replace", async () => {
    const [source, target] = [await lastingDatabase(), await lastingDatabase()];
    const [db, other, file] = [await testDb(source), await testDb(target), join(scratchFolder(), "backup")];
    // The tallies are then more than is copied at once.
    for (let index = 0; index < 100; index++) await store(db, `p${index}`, 1000 * index, { name: "小明" });
    await createCircle(db, "家", { player: "p1", at: MONDAY, limits: LIMITS });
    const made = (await db.introspection.getTables()).map(({ name }) => name);
    expect(made.sort()).toEqual(Object.keys(PRIMARY_KEYS).sort());

    expect(await COMMANDS.backup({ database: source, subject: file })).toContain("Players: 100");
    await expect(COMMANDS.backup({ database: source, subject: file })).rejects.toThrow("exists already");
    await store(other, "somebody", 100);
    await expect(COMMANDS.restore({ database: target, subject: file })).rejects.toThrow("--replace");
    await COMMANDS.restore({ database: target, subject: file, replace: true });
    expect(await contents(other)).toEqual(await contents(db));
  });

  test.each(["", "These are my notes, and no database at all."])(
    "that is the text %j replaces nothing",
    async (text) => {
      const [database, subject] = [await lastingDatabase(), join(scratchFolder(), "notes")];
      const db = await testDb(database);
      await store(db, "a", 100);
      const before = await contents(db);
      writeFileSync(subject, text);
      await expect(COMMANDS.restore({ database, subject, replace: true })).rejects.toThrow("is not a backup");
      expect([await contents(db), readFileSync(subject, "utf8")]).toEqual([before, text]);
    },
  );

  test("of a mistyped folder is refused, and makes no database there", async () => {
    const [file, subject] = ["data.sqlite", "backup"].map((name) => join(scratchFolder(), name));
    await expect(COMMANDS.backup({ database: { file }, subject })).rejects.toThrow("There is no database");
    expect([existsSync(file), existsSync(subject)]).toEqual([false, false]);
  });
});

test("with the database down, rooms play on and the API says later, until it is back", async () => {
  const blocker = join(scratchFolder(), "folder");
  writeFileSync(blocker, "");
  const logged = [];
  const log = createLog("error", { write: (line) => logged.push(JSON.parse(line).msg) });
  const server = await testServer({ database: { file: join(blocker, "data.sqlite") }, log });
  const { api, secret } = playerAt(server.url);
  await (await server.enter("quick", undefined, secret)).answered();
  expect(await (await fetch(`${server.url}api/health`)).json()).toEqual({ ok: true, database: false });
  expect(await outcomeOf(api.post({ target: "#replay=x", name: "", language: "en" }))).toBe("later");
  expect(await outcomeOf(api.leaderboard("rush", "all"))).toBe("later");
  expect(logged).toEqual(["The database has failed."]);
  rmSync(blocker);
  expect(await outcomeOf(api.leaderboard("rush", "all"))).toBe("accepted");
  await server.close();
});

test("the metrics count rooms and requests, and are not given through a proxy", async () => {
  const server = await testServer();
  await server.enter("new");
  const text = await (await fetch(`${server.url}api/metrics`)).text();
  for (const line of [
    "rooms 1",
    "connections 1",
    "database_up 1",
    'request_seconds_count{route="POST /api/join",status="200"} 1',
  ])
    expect(text.split("\n")).toContain(`lianliankan_${line}`);
  expect((await fetch(`${server.url}api/metrics`, { headers: { "x-forwarded-for": "192.0.2.1" } })).status).toBe(404);
});

test.each([
  ["reads", ({ api }) => api.leaderboard("rush", "all")],
  ["changes", ({ api }) => api.rename("Ann")],
])("an address may make only so many %s", async (limit, request) => {
  const { url } = await testServer({ limits: { [limit]: 2 } });
  const outcomes = [];
  for (let count = 0; count < 3; count++) outcomes.push(await outcomeOf(request(playerAt(url))));
  expect(outcomes).toEqual(["accepted", "accepted", "tooManyTries"]);
});

test("a player is named, is refused a rude name and another's circle, and is forgotten", async () => {
  const { url } = await testServer();
  const [{ api }, stranger] = [playerAt(url), playerAt(url)];
  const { name: generated } = await api.profile();
  expect(await api.rename("<b>Ann</b>")).toMatchObject({ known: true, name: "<b>Ann</b>" });
  expect([await outcomeOf(api.rename("傻逼")), await outcomeOf(api.createCircle(" "))]).toEqual(["badName", "badName"]);
  const { id } = await api.createCircle("Class 3B");
  expect(await outcomeOf(stranger.api.leaderboard("rush", "all", id))).toBe("notAllowed");
  expect(await outcomeOf(stranger.api.leaderboard("chess", "all"))).toBe("notFound");
  await api.deletePlayer();
  expect(await api.profile()).toEqual({ known: false, name: generated, points: null, matches: 0, circles: [] });
});

test("the page is marked as the server's, names its picture in full, and may run only its own scripts", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.html"), '<html><meta content="./preview.jpg"><script>go()</script>');
  const site = await serveWithRooms(folder, { behindProxy: true });
  onTestFinished(site.close);
  const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "example.org" };
  for (const path of ["?mode=zen", "index.html?revision=1"]) {
    const response = await fetch(site.url + path, { headers });
    expect(await response.text()).toContain(
      '<html data-server><meta content="https://example.org/some/where/preview.jpg">',
    );
    expect(response.headers.get("content-security-policy")).toMatch(
      /script-src 'self' 'sha256-[\w+/=]{44}'; connect-src 'self'$/,
    );
  }
});

test("a server that is stopping lets a match finish, and starts no other", async () => {
  let nowMs = 0;
  const server = await testServer({ now: () => nowMs });
  const [idle, host] = [await server.enter("new"), await server.enter("new")];
  const friend = await server.enter(host.target);
  for (const player of [host, friend]) player.send({ type: "ready", on: true });
  await until(() => host.last("round"));

  const drained = server.drain();
  expect(await idle.left).toBe("serverStopped");
  expect([await server.tryEntering("new"), await server.tryEntering(host.target)]).toEqual([
    "serverStopped",
    "serverStopped",
  ]);
  expect((await fetch(`${server.url}api/health`)).status).toBe(503);
  friend.connection.close();
  expect(await friend.enter(host.target)).toBe("in");

  // Both are out for doing nothing, which ends the match.
  nowMs += 40_000;
  await until(() => host.last("end") && friend.last("end"));
  for (const player of [host, friend]) player.send({ type: "ready", on: true });
  await Promise.all([host.answered(), friend.answered()]);
  expect(host.room.phase).toBe("lobby");
  nowMs += 9000;
  await drained;
  expect(await host.left).toBe("serverStopped");
});
