// Results and replays on their way from localStorage to IndexedDB, and what becomes of them when either fails.
import { openDB } from "idb";
import { afterEach, expect, test, vi } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { replayFile } from "../../src/formats/replay-file.ts";
import { RESULT } from "../../src/formats/result.ts";
import { SUMMARY } from "../../src/formats/summary.ts";
import { LEADERBOARDS } from "../../src/modes/index.ts";
import { chronicledWith } from "../../src/progress/chronicle.ts";
import { EMPTY_SUMMARY } from "../../src/progress/summary.ts";
import { RECENT_REPLAYS } from "../../src/storage/archive.ts";
import { backupOf, mergeBackup } from "../../src/storage/backups.ts";
import { RESULTS_AT_ONCE } from "../../src/storage/records.ts";
import { custom, progressOf } from "../support/games.ts";
import { history } from "../support/history.ts";
import { FakeBackend, openTab, result } from "../support/records.ts";

const REPLAY = progressOf(custom("aabb")).replay;

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function localStorageWith(results) {
  const shared = new FakeBackend();
  for (const game of results) shared.entries.set(`lianliankan.result.${game.id}`, JSON.stringify(stamp(RESULT, game)));
  for (const { id } of results.slice(0, 2)) shared.entries.set(`lianliankan.replay.${id}`, replayFile(REPLAY));
  return shared;
}

/** Opens a tab, and waits until it has moved what it can. */
async function visit(...stores) {
  const tab = openTab(...stores);
  await tab.store.records.open();
  await tab.store.records.flush();
  return tab;
}

async function expectMoved(shared, results) {
  const { store, troubles } = await visit(shared);
  const backup = await backupOf(store);
  expect(backup.results).toEqual(results.toReversed());
  expect(backup.replays).toEqual(results.slice(0, 2).map(({ id }) => ({ id, replay: REPLAY })));
  expect(store.records.summary).toEqual(chronicledWith(EMPTY_SUMMARY, { added: results, named: [] }, LEADERBOARDS));
  expect([shared.length, [...troubles]]).toEqual([0, []]);
}

/** From the given write on, whether to the database or to localStorage, nothing more is written. */
function cutOffAt(writes) {
  let left = writes;
  const lets = (name) => (original) =>
    function (...values) {
      if (left-- <= 0) throw new DOMException("Cut off", name);
      return original.apply(this, values);
    };
  const [put, remove] = [IDBObjectStore.prototype.put, FakeBackend.prototype.removeItem];
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(lets("QuotaExceededError")(put));
  vi.spyOn(FakeBackend.prototype, "removeItem").mockImplementation(lets("SecurityError")(remove));
  return () => left < 0;
}

/** The database as another program would open it. */
function directly({ database }) {
  vi.stubGlobal("indexedDB", database);
  return openDB("lianliankan");
}

test("a migration that is cut off at any write is finished by the next visit, and counts nothing twice", async () => {
  const results = history(6);
  let writes = 0;
  for (let wasCut = true; wasCut; writes++) {
    const shared = localStorageWith(results);
    const hasCut = cutOffAt(writes);
    await visit(shared);
    wasCut = hasCut();
    vi.restoreAllMocks();
    await expectMoved(shared, results);
  }
  expect(writes).toBeGreaterThan(2 * (results.length + 2));
});

test("two tabs that migrate at once move everything once, and each shows all of it from its start", async () => {
  const results = history(RESULTS_AT_ONCE + 20);
  const shared = localStorageWith(results);
  const tabs = [openTab(shared).store.records, openTab(shared).store.records];
  await tabs[0].open();
  expect(tabs[0].summary.totals.games).toBe(results.length);
  await tabs[1].open();
  expect(tabs[1].summary.highlights).toEqual(tabs[0].summary.highlights);
  await Promise.all(tabs.map((records) => records.flush()));
  expect(tabs[1].summary).toEqual(tabs[0].summary);
  await expectMoved(shared, results);
});

test("a result shows at once, and outlives a page that closes before the database has it", async () => {
  const { store, shared } = openTab();
  store.records.put(result("a"), REPLAY);
  expect([store.records.summary.totals.games, store.records.replayIds()]).toEqual([1, ["a"]]);
  const asClosed = Object.assign(new FakeBackend(), { entries: new Map(shared.entries) });
  const next = (await visit(asClosed)).store.records;
  expect([next.summary.highlights, await next.replay("a"), asClosed.length]).toEqual([[result("a")], REPLAY, 0]);
});

test.each(["this tab", "another tab"])("a name that %s gives while the result is being moved is kept", async (who) => {
  const { store, shared } = await visit();
  const named = result("a", { name: "Li" });
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(function (...values) {
    if (who === "this tab") store.records.put(named);
    else shared.setItem("lianliankan.result.a", JSON.stringify(stamp(RESULT, named)));
    return put.apply(this, values);
  });
  store.records.put(result("a"));
  await store.records.flush();
  expect((await visit(shared)).store.records.summary).toMatchObject({ totals: { games: 1 }, highlights: [named] });
});

test("a start and a win read no result but the new one", async () => {
  const shared = localStorageWith(history(100));
  await visit(shared);
  const spies = ["get", "getAll", "getAllKeys", "openCursor", "count"].map((name) =>
    vi.spyOn(IDBObjectStore.prototype, name),
  );
  const { records } = (await visit(shared)).store;
  records.put(result("new"), REPLAY);
  await records.flush();
  const reads = spies.flatMap(({ mock }) => mock.calls.filter((_, call) => mock.contexts[call].name === "results"));
  expect([new Set(reads.map(([key]) => key)), records.summary.totals.games]).toEqual([new Set(["new"]), 101]);
});

test("a win reads the summary only if another tab has changed it", async () => {
  const shared = localStorageWith(history(100));
  const [first, second] = [await visit(shared), await visit(shared)];
  const reads = vi.spyOn(IDBObjectStore.prototype, "get");
  async function readsAndGamesAfterWin({ store: { records } }, id) {
    reads.mockClear();
    records.put(result(id), REPLAY);
    await records.flush();
    return [reads.mock.calls.filter(([key]) => key === "current").length, records.summary.totals.games];
  }
  expect(await readsAndGamesAfterWin(first, "a")).toEqual([0, 101]);
  expect(await readsAndGamesAfterWin(first, "b")).toEqual([0, 102]);
  expect(await readsAndGamesAfterWin(second, "c")).toEqual([1, 103]);
});

test("the latest replays are kept, with those of a leaderboard and those that await a name", async () => {
  const { records } = (await visit()).store;
  const games = [result("named", { at: 0, name: "Li" }), result("unnamed", { at: 0 })];
  for (let at = 1; at <= RECENT_REPLAYS + 7; at++) games.push(result(`r${at}`, { at, won: false, bestCombo: 1 }));
  for (const game of games) records.put(game, REPLAY);
  await records.flush();
  expect(games.map(({ id }) => id).filter((id) => !records.replayIds().includes(id))).toEqual(["r1", "r2"]);
});

const refusing = {
  open: () => {
    throw new DOMException("Denied", "SecurityError");
  },
};

test.each([
  ["missing", () => null],
  ["blocked", () => refusing],
  ["full", () => void cutOffAt(1)],
])("with the database %s, results stay in localStorage until it works, and the player is told", async (_, broken) => {
  const results = history(3);
  const shared = localStorageWith(results.slice(0, 2));
  const { store, troubles } = await visit(shared, new FakeBackend(), broken());
  store.records.put(results[2]);
  await store.records.flush();
  expect([store.records.summary.totals.games, store.records.unsavedIds(), [...troubles]]).toEqual([
    3,
    [],
    ["noDatabase"],
  ]);
  expect(await store.records.replay(results[0].id)).toEqual(REPLAY);
  const backup = await backupOf(store);
  expect([backup.results.length, await mergeBackup(store, backup)]).toEqual([3, false]);
  vi.restoreAllMocks();
  await expectMoved(shared, results);
});

test.each([
  ["the database takes it", undefined, []],
  ["there is no database either", null, ["a"]],
])("with localStorage full, a result counts as saved only if %s", async (_, database, unsaved) => {
  const { records } = (await visit(Object.assign(new FakeBackend(), { quota: 0 }), null, database)).store;
  records.put(result("a", { name: "Li" }));
  expect(records.unsavedIds()).toEqual(["a"]);
  await records.flush();
  expect([records.unsavedIds(), records.summary.highlights.length]).toEqual([unsaved, 1]);
});

test("an import whose settings find no room does not claim to be stored", async () => {
  const { store } = await visit(Object.assign(new FakeBackend(), { quota: 0 }));
  expect(await mergeBackup(store, await backupOf(store))).toBe(false);
});

test("a backup that lists a result twice counts it once, with its name", async () => {
  const { store } = await visit();
  await mergeBackup(store, { ...(await backupOf(store)), results: [result("a"), result("a", { name: "Li" })] });
  expect(store.records.summary).toMatchObject({ totals: { games: 1 }, highlights: [{ name: "Li" }] });
});

test.each([
  ["missing", undefined],
  ["damaged", JSON.stringify(stamp(SUMMARY, { totals: 3 }))],
  ["valid, but of an older version", JSON.stringify({ ...stamp(SUMMARY, EMPTY_SUMMARY), version: 1 })],
])("a summary that is %s is rebuilt from the results", async (_, summary) => {
  const results = history(1100);
  const tab = await visit(localStorageWith(results));
  await (await directly(tab)).put("summary", summary, "current");
  await expectMoved(tab.shared, results);
});

test("damaged and newer entries in the database are told of, left alone and exported", async () => {
  const tab = await visit(localStorageWith(history(2)));
  const newer = JSON.stringify({ format: "lianliankan-replay", version: 99 });
  const database = await directly(tab);
  await database.put("results", "{", "bad");
  await database.put("replays", { at: 0, text: newer }, "future");
  const { results, setAside } = await backupOf(tab.store);
  expect([results.length, setAside]).toEqual([2, { "results.bad": "{", "replays.future": newer }]);
  expect([await tab.store.records.replay("future"), [...tab.troubles]]).toEqual([null, ["damaged", "newer"]]);
});

test("the summary of a newer version is not written over, and new results wait in localStorage", async () => {
  const tab = await visit();
  const newer = JSON.stringify({ format: "lianliankan-summary", version: 99 });
  const database = await directly(tab);
  await database.put("summary", newer, "current");
  await database.put("summary", 0.5, "revision");
  tab.store.records.put(result("a"));
  await tab.store.records.flush();
  expect([await database.get("summary", "current"), tab.shared.length, [...tab.troubles]]).toEqual([
    newer,
    1,
    ["newer"],
  ]);
});

test("games that end faster than the database writes each cost it a bounded number of jobs", async () => {
  const { store, database, shared } = openTab();
  const opened = vi.spyOn(database, "open");
  for (let game = 0; game < 40; game++) {
    store.records.put(result(`game-${game}`), REPLAY);
    await new Promise(setImmediate);
  }
  await store.records.flush();
  expect(shared.length).toBe(0);
  expect(opened.mock.calls.length).toBeLessThanOrEqual(2 * 40);
});
