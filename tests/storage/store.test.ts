import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/formats/settings.ts";
import { RECENT_REPLAYS } from "../../src/storage/store.ts";
import { custom, progressOf } from "../support/games.ts";
import { FakeBackend, openTab, result } from "../support/records.ts";

const PROGRESS = progressOf(custom("aabb"));
const REPLAY = PROGRESS.replay;
const game = (id, at) => ({ id, at, ...PROGRESS });
const ids = (entries) => entries.map(({ id }) => id).sort();
const newer = (name) => JSON.stringify({ format: `lianliankan-${name}`, version: 99 });

function finishGame(store, id, fields) {
  store.putResult(result(id, fields));
  store.putReplay(id, REPLAY);
}

test("damaged data is set aside, each copy of it, and the rest loads", () => {
  const { store, shared, troubles } = openTab();
  store.putResult(result("good"));
  for (const text of ['{"format":', "[]"]) {
    shared.setItem("lianliankan.result.bad", text);
    expect(ids(store.results())).toEqual(["good"]);
  }
  expect([...troubles]).toEqual(["damaged"]);
  expect(store.backup().setAside).toEqual({
    "lianliankan.damaged.result.bad.1": '{"format":',
    "lianliankan.damaged.result.bad.2": "[]",
  });
  expect(shared.getItem("lianliankan.result.bad")).toBeNull();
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

test("newer data is left alone, while changes last for the visit", () => {
  const { store, shared, troubles } = openTab();
  for (const key of ["settings.current", "result.a", "replay.a"])
    shared.setItem(`lianliankan.${key}`, newer(key.split(".")[0]));
  const before = new Map(shared.entries);
  store.changeSettings({ name: "Li" });
  shared.quota = shared.used;
  store.putResult(result("b"));
  expect([store.settings().name, ids(store.results()), shared.entries]).toEqual(["Li", ["b"], before]);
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
])("with storage %s, everything lasts for the visit and the player is told", (_, backend) => {
  const { store, troubles } = openTab(backend, backend);
  store.changeSettings({ name: "Li" });
  store.games.putGame(game("g", 1));
  finishGame(store, "a");
  expect(store.backup()).toMatchObject({
    settings: { name: "Li" },
    results: [{ id: "a" }],
    saves: [{ id: "g" }],
    replays: [{ id: "a" }],
  });
  store.games.removeGame("g");
  expect([store.games.unfinishedGame(), [...troubles]]).toEqual([null, ["cannotSave"]]);
});

function fullTab() {
  const tab = openTab();
  finishGame(tab.store, "best", { at: 1, name: "Li" });
  finishGame(tab.store, "new", { at: 3 });
  finishGame(tab.store, "old", { at: 2 });
  tab.shared.quota = tab.shared.used;
  return tab;
}

test("replays give way before records: the oldest first, a leaderboard's last", () => {
  const { store, shared, troubles } = fullTab();
  for (const left of [["best", "new"], ["best"], []]) {
    shared.quota = shared.used;
    store.putResult(result(`r${left.length}`));
    expect(store.replayIds().sort()).toEqual(left);
  }
  expect([openTab(shared).store.results().length, [...troubles]]).toEqual([6, []]);
});

test("a replay pushes out only replays that are worth less", () => {
  const { store, shared } = fullTab();
  store.putReplay("odd", REPLAY);
  expect(openTab(shared).store.replayIds().sort()).toEqual(["best", "new", "old"]);
});

test("no replay is given up for a write that fails anyway", () => {
  const { store, shared, troubles } = fullTab();
  const before = new Map(shared.entries);
  store.games.putGame({ id: "large", at: 1, ...progressOf(custom("?".repeat(40).concat("/").repeat(40))) });
  expect([shared.entries, [...troubles]]).toEqual([before, ["cannotSave"]]);
});

test("the latest replays are kept, and those on a leaderboard", () => {
  const { store } = openTab();
  for (let at = 0; at < RECENT_REPLAYS + 3; at++) finishGame(store, `r${at}`, { at, name: at === 0 ? "Li" : null });
  expect(ids(store.results()).filter((id) => !store.replay(id))).toEqual(["r1", "r2"]);
});

test("two tabs keep each other's records and settings, and each its own game", () => {
  const first = openTab();
  const second = openTab(first.shared);
  for (const { store } of [first, second]) store.backup();
  for (const [{ store }, id, at, change] of [
    [first, "a", 1, { name: "Li" }],
    [second, "b", 2, { theme: "food" }],
  ]) {
    finishGame(store, id);
    store.changeSettings(change);
    store.games.putGame(game(id, at));
  }
  for (const { store } of [first, second]) {
    expect(ids(store.results())).toEqual(["a", "b"]);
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

test("an import adds to what is here, and twice is the same as once", () => {
  const [here, there] = [openTab().store, openTab().store];
  for (const entry of [result("mine"), result("named", { name: "Li" }), result("unnamed")]) here.putResult(entry);
  for (const entry of [result("theirs"), result("named"), result("unnamed", { name: "Wu" })]) there.putResult(entry);
  here.games.putGame(game("g", 2));
  there.games.putGame(game("g", 1));
  for (let times = 0; times < 2; times++) {
    here.merge(there.backup());
    expect(
      here
        .results()
        .map(({ id, name }) => `${id} ${name}`)
        .sort(),
    ).toEqual(["mine null", "named Li", "theirs null", "unnamed Wu"]);
    expect(here.backup().saves).toMatchObject([{ at: 2 }]);
  }
});
