// How many lanterns a game lights, from the result that is stored of it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../src/formats/format.ts";
import { RESULT } from "../../src/formats/result.ts";
import { resultOf } from "../../src/match/result.ts";
import { EMPTY_SUMMARY, summaryWith } from "../../src/progress/summary.ts";
import { backupOf, mergeBackup } from "../../src/storage/backups.ts";
import { classic, move, playOut, seatIn, start, throughJson, wait } from "../support/games.ts";
import { openTab, result, throughFile } from "../support/records.ts";

const resultIn = (game, id = "r") => throughJson(RESULT, resultOf(game.match, id, 0));
const lanternsFor = (...added) => summaryWith(EMPTY_SUMMARY, { added, named: [] }, []).totals.lanterns;

/** Returns how many of the pairs were linked while a Festival was on. */
function linkPairs(game, pairs) {
  let festive = 0;
  for (let pair = 0; pair < pairs; pair++) {
    game.answer();
    wait(game, 100);
    festive += Number(game.hud().festival.active);
    move(game);
  }
  return festive;
}

test("a pair lights one lantern, and two in a Festival", () => {
  const game = classic();
  const festive = linkPairs(game, 72);
  expect(festive).toBeGreaterThan(0);
  expect(lanternsFor(resultIn(game))).toBe(72 + festive);
  const quiet = start({ ...game.setup.request, noFestival: true });
  playOut(quiet, 100);
  expect(lanternsFor(resultIn(quiet))).toBe(72);
});

test("a game that goes on after time out counts each pair once", () => {
  const lost = classic();
  const before = linkPairs(lost, 20);
  wait(lost, 3_600_000);
  const loss = resultIn(lost, "lost");
  const game = seatIn(lost.match.inOvertime(), 0);
  const after = linkPairs(game, 52);
  expect(Math.min(before, after)).toBeGreaterThan(0);
  expect(lanternsFor(loss)).toBe(20 + before);
  expect(lanternsFor(loss, resultIn(game))).toBe(72 + before + after);
});

test("a result of version 1 lights a lantern for each of its pairs", () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/formats/result-1.json", "utf8"));
  expect(stored.pairs).toBeGreaterThan(0);
  expect(lanternsFor(open(RESULT, stored))).toBe(stored.pairs);
});

test("two devices that import each other's backups, twice, have the same lanterns", async () => {
  const stores = [openTab().store, openTab().store];
  stores[0].records.put(result("phone", { pairs: 72, festivalPairs: 30 }));
  stores[1].records.put(result("laptop", { pairs: 10, won: false }));
  for (const [from, to] of [stores, stores, stores.toReversed(), stores.toReversed()]) {
    await mergeBackup(to, await throughFile(await backupOf(from)));
    expect(to.records.summary.totals.lanterns).toBe(112);
  }
});
