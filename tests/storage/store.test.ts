import { expect, test } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { RESULT } from "../../src/formats/result.ts";
import { DEFAULT_SETTINGS } from "../../src/formats/settings.ts";
import { backupOf, mergeBackup } from "../../src/storage/backups.ts";
import { custom, progressOf } from "../support/games.ts";
import { FakeBackend, openTab, result } from "../support/records.ts";

const PROGRESS = progressOf(custom("aabb"));
const REPLAY = PROGRESS.replay;
const game = (id, at) => ({ id, at, ...PROGRESS });
const ids = (entries) => entries.map(({ id }) => id).sort();
const resultIds = (store) => ids(store.records.summary.highlights);
const newer = (name) => JSON.stringify({ format: `lianliankan-${name}`, version: 99 });

function finishGame(store, id, fields) {
  store.records.put(result(id, fields), REPLAY);
  return store.records.flush();
}

test("damaged data is set aside, each copy of it, and the rest loads", async () => {
  const { store, shared, troubles } = openTab();
  store.records.put(result("good"));
  for (const text of ['{"format":', "[]"]) {
    shared.setItem("lianliankan.result.bad", text);
    await store.records.open();
    expect(resultIds(store)).toEqual(["good"]);
  }
  expect([...troubles]).toEqual(["damaged"]);
  expect((await backupOf(store)).setAside).toEqual({
    "lianliankan.damaged.result.bad.1": '{"format":',
    "lianliankan.damaged.result.bad.2": "[]",
  });
  expect(shared.getItem("lianliankan.result.bad")).toBeNull();
});

test("changing one setting leaves alone those that have a default", () => {
  const { store } = openTab();
  const chosen = { showClockAndOutlook: false, keyLabels: { KeyQ: "a" } };
  store.changeSettings(chosen);
  store.changeSettings({ theme: "food" });
  expect(store.settings()).toMatchObject(chosen);
});

test("one damaged setting does not cost the others", () => {
  const { store, shared } = openTab();
  store.changeSettings({ theme: "food", name: "<img src=x>" });
  const key = "lianliankan.settings.current";
  shared.setItem(key, shared.getItem(key).replace("food", "f00d"));
  for (let visit = 0; visit < 2; visit++)
    expect(openTab(shared).store.settings()).toEqual({ ...DEFAULT_SETTINGS, name: "<img src=x>" });
});

test("damaged data with no room to set it aside stays, and the player learns that nothing is saved", () => {
  const { store, shared, troubles } = openTab();
  shared.setItem("lianliankan.settings.current", "x".repeat(2000));
  shared.quota = shared.used;
  store.changeSettings({ name: "Li" });
  expect([store.settings().name, [...shared.entries.values()]]).toEqual(["Li", ["x".repeat(2000)]]);
  expect([...troubles]).toEqual(["damaged", "cannotSave"]);
});

test("newer data is left alone, while changes last for the visit", async () => {
  const { store, shared, troubles } = openTab();
  for (const key of ["settings.current", "result.a", "replay.a"])
    shared.setItem(`lianliankan.${key}`, newer(key.split(".")[0]));
  const before = new Map(shared.entries);
  store.changeSettings({ name: "Li" });
  shared.quota = shared.used;
  store.records.put(result("b"));
  await store.records.flush();
  expect([store.settings().name, resultIds(store), shared.entries]).toEqual(["Li", ["b"], before]);
  expect(troubles).toContain("newer");
});

test.each([
  ["saving", (store) => store.games.putGame(game("a", 2))],
  ["finishing", (store) => store.games.removeGame("a")],
])("%s a game spares what another tab has since written there", (_, change) => {
  for (const [text, key] of [
    [newer("save"), "lianliankan.save.a"],
    ["{", "lianliankan.damaged.save.a.1"],
  ]) {
    const { store, shared } = openTab();
    store.games.putGame(game("a", 1));
    shared.setItem("lianliankan.save.a", text);
    change(store);
    expect(shared.getItem(key)).toBe(text);
  }
});

const refuse = () => {
  throw new DOMException("Blocked", "SecurityError");
};

test.each([
  ["absent", null],
  ["blocked", new Proxy({}, { get: refuse })],
  ["full", Object.assign(new FakeBackend(), { quota: 0 })],
])("with storage %s, everything lasts for the visit and the player is told", async (_, backend) => {
  const { store, troubles } = openTab(backend, backend, null);
  store.changeSettings({ name: "Li" });
  store.games.putGame(game("g", 1));
  await finishGame(store, "a");
  expect(await backupOf(store)).toMatchObject({
    settings: { name: "Li" },
    results: [{ id: "a" }],
    saves: [{ id: "g" }],
    replays: [{ id: "a" }],
  });
  store.games.removeGame("g");
  expect([store.games.unfinishedGame(), [...troubles]]).toEqual([null, ["cannotSave", "noDatabase"]]);
});

/** Without a database, replays stay in localStorage. */
async function fullTab() {
  const tab = openTab(new FakeBackend(), new FakeBackend(), null);
  await finishGame(tab.store, "best", { at: 1, name: "Li" });
  await finishGame(tab.store, "new", { at: 3 });
  await finishGame(tab.store, "old", { at: 2 });
  tab.shared.quota = tab.shared.used;
  tab.troubles.clear();
  return tab;
}

test("replays give way before records: the oldest first, a leaderboard's last", async () => {
  const { store, shared, troubles } = await fullTab();
  for (const left of [["best", "new"], ["best"], []]) {
    shared.quota = shared.used;
    store.records.put(result(`r${left.length}`));
    expect(store.records.replayIds().sort()).toEqual(left);
  }
  expect([openTab(shared).store.shared.ids(RESULT).length, troubles.has("cannotSave")]).toEqual([6, false]);
});

test("a replay pushes out only replays that are worth less", async () => {
  const { store, shared } = await fullTab();
  shared.quota += JSON.stringify(stamp(RESULT, result("odd"))).length + 30;
  await finishGame(store, "odd", { at: 0 });
  expect(openTab(shared).store.records.replayIds().sort()).toEqual(["best", "new", "old"]);
});

test("no replay is given up for a write that fails anyway", async () => {
  const { store, shared, troubles } = await fullTab();
  const before = new Map(shared.entries);
  store.games.putGame({ id: "large", at: 1, ...progressOf(custom("?".repeat(40).concat("/").repeat(40))) });
  expect([shared.entries, [...troubles]]).toEqual([before, ["cannotSave"]]);
});

test("two tabs keep each other's records and settings, and each its own game", async () => {
  const first = openTab();
  const second = openTab(first.shared);
  for (const { store } of [first, second]) await backupOf(store);
  for (const [{ store }, id, at, change] of [
    [first, "a", 1, { name: "Li" }],
    [second, "b", 2, { theme: "food" }],
  ]) {
    await finishGame(store, id);
    store.changeSettings(change);
    store.games.putGame(game(id, at));
  }
  for (const { store } of [first, second]) {
    await store.records.refresh();
    expect(resultIds(store)).toEqual(["a", "b"]);
    expect(store.settings()).toMatchObject({ name: "Li", theme: "food" });
  }
  const [reloaded, fresh] = [openTab(first.shared, first.own).store, openTab(first.shared).store];
  expect([reloaded.games.unfinishedGame().id, fresh.games.tabGame(), fresh.games.unfinishedGame().id]).toEqual([
    "a",
    null,
    "b",
  ]);
  fresh.games.putGame(game("a", 3));
  expect(reloaded.games.tabGame().at).toBe(3);
});

test("an import adds to what is here, and twice is the same as once", async () => {
  const [here, there] = [openTab().store, openTab().store];
  for (const entry of [result("mine"), result("named", { name: "Li" }), result("unnamed")]) here.records.put(entry);
  for (const entry of [result("theirs"), result("named"), result("unnamed", { name: "Wu" })]) there.records.put(entry);
  here.games.putGame(game("g", 2));
  there.games.putGame(game("g", 1));
  for (let times = 0; times < 2; times++) {
    expect(await mergeBackup(here, await backupOf(there))).toBe(true);
    expect((await backupOf(here)).results.map(({ id, name }) => `${id} ${name}`).sort()).toEqual([
      "mine null",
      "named Li",
      "theirs null",
      "unnamed Wu",
    ]);
    expect(here.games.all()).toMatchObject([{ at: 2 }]);
  }
});
