import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { open } from "../../src/formats/format.ts";
import { replayFile } from "../../src/formats/replay-file.ts";
import { packReplay, unpackReplay } from "../../src/formats/replay-link.ts";
import { SAVE } from "../../src/formats/save.ts";
import { backupFiles, MAX_FILE_MEGABYTES, openText, readText } from "../../src/storage/files.ts";
import { classic, playOut } from "../support/games.ts";
import { fixture, refusalOf, result } from "../support/records.ts";

const BACKUP = fixture("formats/backup-1.json");
const REPLAY = fixture("formats/replay-1.json");
const linkTo = (text) => `#replay=${deflateSync(text).toString("base64url")}`;

function edited(text, edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

test("a file one byte past the limit is refused unread", async () => {
  expect(await refusalOf(() => readText({ size: 1e8 + 1 }))).toEqual({ code: "tooLarge", megabytes: 100 });
});

async function backupWith(count) {
  const { backup } = await openText(BACKUP);
  const results = Array.from({ length: count }, (_, index) => result(`r${index}`, { name: "小明" }));
  const replays = [0, count - 1].map((index) => ({ id: `r${index}`, replay: backup.replays[0].replay }));
  return { ...backup, results, replays };
}

test("a backup of 60,000 results is one file within the limit, and other work runs while it is checked", async () => {
  const files = backupFiles(await backupWith(60_000));
  expect(files.map(({ size }) => size > 1e7 && size < MAX_FILE_MEGABYTES * 1e6)).toEqual([true]);
  const opening = openText(await files[0].text());
  const otherWork = new Promise((resolve) => setImmediate(resolve, "other work"));
  expect(await Promise.race([opening, otherWork])).toBe("other work");
  expect((await opening).backup.results).toHaveLength(60_000);
});

test("a backup past the limit becomes files within it, each with the replays of its results", async () => {
  const whole = await backupWith(1000);
  const files = backupFiles(whole, 0.1);
  expect(files.map(({ size }) => size <= 1e5)).toEqual([true, true, true, true]);
  const parts = await Promise.all(files.map(async (file) => (await openText(await file.text())).backup));
  expect(parts.flatMap(({ results }) => results)).toEqual(whole.results);
  expect(parts.map(({ replays }) => replays.map(({ id }) => id))).toEqual([["r0"], [], [], ["r999"]]);
});

const invalid = (where) => ({ code: "invalid", where });

test.each([
  ["a cut file", BACKUP.slice(0, 900), { code: "unreadable" }],
  ["other JSON", "[1]", { code: "foreign" }],
  ["one bad result", edited(BACKUP, (data) => Object.assign(data.results[1], { score: -1 })), invalid("result.score")],
  [
    "a long name",
    edited(BACKUP, (data) => Object.assign(data.boards[0], { name: "x".repeat(25) })),
    invalid("board.name"),
  ],
  ["one newer part", edited(BACKUP, (data) => Object.assign(data.saves[0], { version: 99 })), { code: "newer" }],
  [
    "an odd face",
    edited(REPLAY, (data) => Object.assign(data.setup, { board: "aab", ice: "" })),
    invalid("replay.setup"),
  ],
  ["over a day", edited(REPLAY, (data) => Object.assign(data, { endMs: 86_400_001 })), invalid("replay.endMs")],
  ["steps past the end", edited(REPLAY, (data) => Object.assign(data, { endMs: 10 })), invalid("replay")],
  [
    "too many steps",
    edited(REPLAY, (data) => Object.assign(data, { steps: Array(20_001).fill({ afterMs: 0, type: "undo" }) })),
    invalid("replay.steps"),
  ],
])("a file with %s is refused whole", async (_, text, problem) => {
  expect(await refusalOf(() => openText(text))).toEqual(problem);
});

test.each([
  ["a board of another size", { board: "aa", ice: "", hint: null }],
  ["an odd face", { board: "abfca.\n.#ad#.\ndgbece\neccegf" }],
  ["undealt tiles", { board: "?bfca?\n.#ad#.\ndgbece\neccegf" }],
  ["a face that has no picture", { board: "9bfca9\n.#ad#.\ndgbece\neccegf" }],
  ["a hint at no tile", { hint: { from: { row: 0, col: 0 }, to: { row: 0, col: 1 } } }],
  ["a time before its last step", { nowMs: 0 }],
  [
    "an item it can't pay for",
    {
      stock: { hint: 0, shuffle: 0, bomb: 0, hourglass: 0 },
      status: {
        outcome: "playing",
        revision: 7,
        awaiting: "shuffle",
        freeLink: false,
        bombArmed: false,
        lives: null,
        stage: 0,
        stagePairs: 10,
      },
    },
  ],
])("a save with %s is refused", async (_, change) => {
  const text = edited(fixture("formats/save-1.json"), (data) => Object.assign(data.snapshot, change));
  expect(await refusalOf(() => open(SAVE, JSON.parse(text)))).toEqual(invalid("save"));
});

test("a Classic game goes whole through a file, and through a short link", async () => {
  const match = classic();
  playOut(match, 1500);
  const replay = match.replay();
  expect(await openText(replayFile(replay))).toEqual({ kind: "replay", replay });
  const link = packReplay(replay);
  expect(link).toMatch(/^#replay=[\w-]{1,2000}&end=1$/);
  expect(unpackReplay(link)).toEqual(replay);
  for (const stray of [").", "%E3%80%82", "?from=singlemessage"]) {
    expect(unpackReplay(link + stray)).toEqual(replay);
    expect(unpackReplay(linkTo(REPLAY) + stray)).toEqual(unpackReplay(linkTo(REPLAY)));
  }
});

test("a link may unpack to 2 MB, and no more", async () => {
  expect(unpackReplay(linkTo(REPLAY.padEnd(2e6))).endMs).toBe(13_600);
  expect(await refusalOf(() => unpackReplay(linkTo(REPLAY.padEnd(2e6 + 1))))).toEqual({
    code: "tooLarge",
    megabytes: 2,
  });
});

test("no link is made that could not be opened", async () => {
  const steps = Array(1300).fill({ afterMs: 0, type: "reshuffle", board: "a".repeat(1600), revision: 0 });
  expect(await refusalOf(() => packReplay({ ...JSON.parse(REPLAY), steps }))).toMatchObject({ code: "tooLarge" });
});

test.each([
  ["too long", `#replay=${"A".repeat(200_001)}`, "tooLarge"],
  ["empty", "#replay=", "unreadable"],
  ["cut short", linkTo(REPLAY).slice(0, -20), "unreadable"],
  ["not base64", "#replay=连连看", "unreadable"],
  ["a backup", linkTo(BACKUP), "foreign"],
])("a link that is %s is refused", async (_, link, code) => {
  expect(await refusalOf(() => unpackReplay(link))).toMatchObject({ code });
});

test("a link is zlib that other programs read, and damage to any byte of it is noticed", async () => {
  const link = packReplay((await openText(REPLAY)).replay);
  const packed = Buffer.from(link.slice("#replay=".length), "base64url");
  const whole = unpackReplay(link);
  expect((await openText(String(inflateSync(packed)))).replay).toEqual(whole);
  for (let at = 2; at < packed.length; at++) {
    const damaged = Buffer.from(packed);
    damaged[at] ^= 1;
    // A few bits of a stream mean nothing, and changing one of those gives the same replay.
    const opening = Promise.resolve(`#replay=${damaged.toString("base64url")}`).then(unpackReplay);
    const opened = await opening.catch(({ problem }) => problem);
    expect([{ code: "unreadable" }, whole]).toContainEqual(opened);
  }
});
