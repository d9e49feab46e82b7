// Damaged data gives a named error, or something that the game can use.

import fc from "fast-check";
import { expect, test } from "vitest";
import { open, parseJson } from "../../src/formats/format.ts";
import { unpackReplay } from "../../src/formats/replay-link.ts";
import { SAVE } from "../../src/formats/save.ts";
import { poseOf } from "../../src/layout/motion.ts";
import { Match } from "../../src/match/match.ts";
import { Playback } from "../../src/match/playback.ts";
import { queryFor } from "../../src/modes/links.ts";
import { finish } from "../../src/rules/index.ts";
import { backupOf, mergeBackup } from "../../src/storage/backups.ts";
import { openText } from "../../src/storage/files.ts";
import { answer, playOut, reload, resume, start } from "../support/games.ts";
import { mutatedJson, mutatedText } from "../support/mutations.ts";
import { check } from "../support/property.ts";
import { fixture, openTab, refusalOf, throughFile } from "../support/records.ts";

function damaged(name) {
  const data = JSON.parse(fixture(`formats/${name}.json`));
  return fc.oneof(
    { weight: 4, arbitrary: mutatedJson(data) },
    { weight: 1, arbitrary: mutatedText(JSON.stringify(data)) },
  );
}

function expectDrawable(match) {
  const drawable = (tile) =>
    (tile.face === null || tile.face.picture >= 0) &&
    Object.values(poseOf(tile, match.nowMs, false)).every(Number.isFinite);
  expect(match.view().tiles.filter((tile) => !drawable(tile))).toEqual([]);
}

function playOn(save) {
  const match = resume(save);
  answer(match);
  match.send({ type: "undo" });
  expectDrawable(match);
  finish(reload(match).board.lookingAhead());
  playOut(match);
  expect(match.hud().status.outcome).toBe("won");
}

function playOnMatch(save) {
  const match = Match.resume(save);
  match.advanceTo(match.nowMs + 3000);
  match.boards.forEach(expectDrawable);
}

function watch(replay) {
  const playback = new Playback(replay);
  for (const part of [1, 0.3]) {
    playback.playTo(replay.endMs * part);
    playback.boards.forEach(expectDrawable);
  }
  queryFor(replay.setup.request);
  start(replay.setup.request);
}

async function importFile(file) {
  if (file.kind === "replay") return watch(file.replay);
  const { store, shared } = openTab();
  await mergeBackup(store, file.backup);
  const { store: reopened, troubles } = openTab(shared);
  const backup = await throughFile(await backupOf(reopened));
  expect([...troubles]).toEqual([]);
  for (const save of backup.saves) playOn(save);
  for (const { replay } of backup.replays) watch(replay);
  for (const { plan } of backup.boards) start({ mode: "custom", plan, seed: "" });
}

test.each([
  ["save", damaged("save-1"), (text) => open(SAVE, parseJson(text)), playOn, 300],
  ["replay", damaged("replay-1"), openText, importFile, 300],
  ["match of six", damaged("save-2"), (text) => open(SAVE, parseJson(text)), playOnMatch, 150],
  ["replay of six", damaged("replay-2"), openText, importFile, 150],
  ["backup", damaged("backup-1"), openText, importFile, 120],
  ["replay link", mutatedText(fixture("formats/replay-link-1.txt")), unpackReplay, watch, 150],
])("a damaged %s is refused by name, or can be used", async (_, texts, read, use, runs) => {
  const refused = new Set();
  await check(
    fc.asyncProperty(texts, async (text) => {
      const refusal = await refusalOf(() => read(text));
      refused.add(refusal !== null);
      if (!refusal) await use(await read(text));
    }),
    runs,
  );
  expect(refused).toEqual(new Set([true, false]));
});
