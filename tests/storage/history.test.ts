// What results have earned, through imports, merges, taking them off the lists, and erasing.
import { expect, test } from "vitest";
import { LEADERBOARDS } from "../../src/modes/index.ts";
import { campaignProgress } from "../../src/progress/campaign.ts";
import { ranked } from "../../src/progress/leaderboards.ts";
import { sealProgress } from "../../src/progress/seals.ts";
import { bestCombos, EMPTY_SUMMARY, modeBests, recentGames } from "../../src/progress/summary.ts";
import { backupOf, mergeBackup } from "../../src/storage/backups.ts";
import { eraseEverything } from "../../src/storage/erase.ts";
import { storedResults, unlist } from "../../src/storage/history.ts";
import { custom, progressOf } from "../support/games.ts";
import { history } from "../support/history.ts";
import { FakeBackend, openTab, result, throughFile } from "../support/records.ts";

const GAMES = history(300);
const EASY = LEADERBOARDS.find(({ id }) => id === "easy");

async function deviceWith(results) {
  const tab = openTab();
  await mergeBackup(tab.store, { ...(await backupOf(tab.store)), results });
  return { ...tab, records: tab.store.records };
}

const fileOf = async ({ store }) => throughFile(await backupOf(store));

function earnings({ records: { summary } }) {
  const { totals, wonDates, solvedRiddles, highlights } = summary;
  const seals = sealProgress(summary).map(({ value, earned }) => ({ value, earned }));
  return { totals, wonDates, solvedRiddles, seals, campaign: campaignProgress(highlights) };
}

function lists({ records: { summary } }) {
  const { highlights, chronicle } = summary;
  return [
    ...LEADERBOARDS.flatMap((board) => ranked(highlights, board, board.rankings[0])),
    ...recentGames(highlights),
    ...bestCombos(highlights),
    ...modeBests(highlights).values(),
    ...Object.values(chronicle.trends).flatMap(({ weeks, games }) => [...weeks, ...games]),
  ];
}

test("importing a backup twice earns nothing twice", async () => {
  const file = await fileOf(await deviceWith(GAMES));
  const device = await deviceWith([]);
  await mergeBackup(device.store, file);
  const once = device.records.summary;
  expect(sealProgress(once).filter(({ earned }) => earned).length).toBeGreaterThan(3);
  await mergeBackup(device.store, file);
  expect(device.records.summary).toEqual(once);
});

test("a result that is taken off the lists makes way for the next, and keeps what it earned", async () => {
  const device = await deviceWith(GAMES);
  const before = earnings(device);
  const [best, ...rest] = ranked(GAMES, EASY, "time");
  expect(await unlist(device.records, ({ id }) => id === best.id)).toBe(true);
  expect(ranked(device.records.summary.highlights, EASY, "time").slice(0, 20)).toEqual(rest.slice(0, 20));
  expect(lists(device).filter(({ id }) => id === best.id)).toEqual([]);
  expect(earnings(device)).toEqual(before);
});

test("taking all off empties every list and keeps all that was earned, and a new game is listed again", async () => {
  const device = await deviceWith(GAMES);
  device.records.put(result("just-played", { pairs: 72, festivalPairs: 30 }));
  await device.records.flush();
  const before = earnings(device);
  expect(before.totals.lanterns).toBe(301 * 72 + 30);
  await unlist(device.records, () => true);
  expect([lists(device), earnings(device)]).toEqual([[], before]);
  device.records.put(result("new"));
  expect(await storedResults(device.records, ({ unlisted }) => !unlisted)).toEqual([result("new")]);
});

test("two devices come to the same summary in either order, and what one took off stays off", async () => {
  const shared = result("shared", { rankedMs: 1000 });
  const first = await deviceWith([...GAMES.slice(0, 200), shared]);
  const second = await deviceWith([...GAMES.slice(100), { ...shared, name: "Li" }]);
  await unlist(first.records, ({ id, score }) => id === shared.id || score > 6000);
  const files = [await fileOf(first), await fileOf(second)];
  await mergeBackup(first.store, files[1]);
  await mergeBackup(second.store, files[0]);
  expect(second.records.summary).toEqual(first.records.summary);
  expect(earnings(first)).toEqual(earnings(await deviceWith([...GAMES, shared])));
  for (const { records } of [first, second]) {
    const kept = await storedResults(records, ({ id }) => id === shared.id);
    expect(kept).toEqual([{ ...shared, name: "Li", unlisted: true }]);
  }
});

test("erasing leaves only the identity, and other sites' keys", async () => {
  const { store, records, shared, own } = await deviceWith(GAMES);
  const identity = store.identity();
  const state = progressOf(custom("aabb"));
  store.games.putGame({ id: "game", at: 1, ...state });
  records.put(result("waiting"), state.replay);
  shared.setItem("another.app", "1");
  expect(await eraseEverything(records, [shared, own])).toBe(true);
  expect([[...shared.entries.keys()], own.length]).toEqual([["lianliankan.identity.current", "another.app"], 0]);
  const next = openTab(shared).store;
  await next.records.open();
  expect(next.records.summary).toEqual(EMPTY_SUMMARY);
  expect(await backupOf(next)).toMatchObject({ identity, results: [], replays: [], saves: [] });
});

test("a tab that was open during the erasing brings no old result back", async () => {
  const { records, shared, own } = await deviceWith(GAMES);
  const other = openTab(shared).store.records;
  await other.open();
  await eraseEverything(records, [shared, own]);
  other.put(result("new"));
  await other.flush();
  expect([other.summary.totals.games, other.summary.highlights]).toEqual([1, [result("new")]]);
});

test("without a database, neither erasing nor taking off the lists claims to have worked", async () => {
  const { store, shared } = openTab(new FakeBackend(), null, null);
  store.records.put(result("a"));
  expect([await unlist(store.records, () => true), await eraseEverything(store.records, [shared])]).toEqual([
    false,
    false,
  ]);
  expect([shared.length, await storedResults(store.records, () => true)]).toEqual([1, [result("a")]]);
});
