// Players hold data like these fixtures. A later version adds fixtures of its own, and keeps these passing.

import { expect, test } from "vitest";
import { BOARD } from "../../src/formats/board.ts";
import { open, stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { unpackReplay } from "../../src/formats/replay-link.ts";
import { RESULT } from "../../src/formats/result.ts";
import { SAVE } from "../../src/formats/save.ts";
import { SETTINGS } from "../../src/formats/settings.ts";
import { Playback } from "../../src/match/playback.ts";
import { backupOf } from "../../src/storage/backups.ts";
import { playOut, resume, stateOf, textIn } from "../support/games.ts";
import { fixture, openTab, refusalOf } from "../support/records.ts";

const FORMATS = [SETTINGS, RESULT, REPLAY, SAVE, BOARD];
const stored = (name) => JSON.parse(fixture(`formats/${name}-1.json`));

test.each([SETTINGS, RESULT, BOARD])("version 1 of $name opens whole", (format) => {
  const { format: _tag, version: _version, ...content } = stored(format.name);
  expect(open(format, stored(format.name))).toMatchObject(content);
});

test.each(FORMATS)("the current version of $name opens, and is written again as it was", (format) => {
  const file = JSON.parse(fixture(`formats/${format.name}-${format.version}.json`));
  expect(stamp(format, open(format, file))).toEqual(file);
});

test.each(FORMATS)("a newer $name, and another format, are told apart from damage", async (format) => {
  const refusal = (change) => refusalOf(() => open(format, { ...stored(format.name), ...change }));
  expect(await refusal({ version: format.version + 1 })).toEqual({ code: "newer" });
  expect(await refusal({ format: "other" })).toEqual({ code: "foreign" });
});

test("version 1 entries are found under their keys", async () => {
  const { store, shared, troubles } = openTab();
  const ids = { settings: "current", result: "result-1", replay: "result-1", save: "game-1", board: "board-1" };
  for (const [name, id] of Object.entries(ids))
    shared.setItem(`lianliankan.${name}.${id}`, fixture(`formats/${name}-1.json`));
  await store.records.flush();
  expect(await backupOf(store)).toMatchObject({
    settings: { name: "小明", theme: "mahjong" },
    results: [{ rankedMs: 100_000 }],
    boards: [{ name: "Café <b>" }],
    saves: [{ id: "game-1" }],
    replays: [{ id: "result-1" }],
  });
  expect([...troubles]).toEqual([]);
});

test("the version 1 save resumes as it was, with its undo and redo, and can be finished", () => {
  const match = resume(open(SAVE, stored("save")));
  expect(stateOf(match)).toMatchObject(stored("save").snapshot);
  expect([textIn(match), match.hud().tally.score, match.board.undos, match.board.redos]).toEqual([
    ".bfca./.#ad#./dgbece/eccegf",
    30,
    3,
    1,
  ]);
  match.send({ type: "redo" });
  expect(textIn(match)).toBe(".b.ca./.#fd#./d.aece/egbegf");
  for (let undos = 0; undos < 3; undos++) match.send({ type: "undo" });
  expect(textIn(match)).toBe("gedde./f#cb#./bebcac/bcfgae");
  playOut(match);
  expect(match.hud().status.outcome).toBe("won");
});

test.each([
  ["replay", async () => open(REPLAY, stored("replay"))],
  ["replay link", () => unpackReplay(fixture("formats/replay-link-1.txt"))],
])("the version 1 %s plays to the same states", async (_, load) => {
  const playback = new Playback(await load());
  playback.playTo(5000);
  expect(textIn(playback.boards[0])).toBe("gbe.e./b#b.#./decb.d/fcfg.e");
  expect(playback.boards[0].hud()).toMatchObject({
    clock: { leftMs: 86_400 },
    combo: { count: 2, leftMs: 1800 },
    tally: { score: 40 },
  });
  playback.playTo(13_600);
  expect(playback.boards[0].hud()).toMatchObject({
    status: { outcome: "won" },
    clock: { leftMs: 77_800, playedMs: 12_200 },
    combo: { best: 10 },
    tally: { score: 950, itemsUsed: 2 },
    stock: { hint: 2, shuffle: 2 },
  });
});
