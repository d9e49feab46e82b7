// What only a real browser shows of the database and of reading files.
import { readFile } from "node:fs/promises";
import { fixture, result } from "../support/records.ts";
import { expect, test } from "./game.ts";

const RELEASED = JSON.parse(fixture("release-1/backup.json"));

const list = (game, name) => game.page.getByRole("region", { name }).getByRole("listitem");
const give = (game, label, buffer) =>
  game.page.getByLabel(label).setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(buffer) });
const outbox = (game) =>
  game.page.evaluate(() => Object.keys(localStorage).filter((key) => /\.(result|replay)\./.test(key)));

/** Leaves entries in localStorage before the game has ever run. */
async function leave(game, entries) {
  await game.page.goto(`${game.site}icons/apple-touch-180.png`);
  await game.page.evaluate((all) => {
    for (const [key, value] of all) localStorage.setItem(`lianliankan.${key}`, JSON.stringify(value));
  }, entries);
}

async function exported(game) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export")]);
  const { settings, results, boards, saves, replays, setAside } = JSON.parse(
    await readFile(await download.path(), "utf8"),
  );
  const byId = (entries) => entries.toSorted((first, second) => first.id.localeCompare(second.id));
  return {
    settings,
    setAside,
    results: byId(results),
    boards: byId(boards),
    saves: byId(saves),
    replays: byId(replays),
  };
}

test("localStorage as the first release left it opens whole, and so does its backup", async ({ game, stranger }) => {
  const { settings, results, boards, saves, replays } = RELEASED;
  await leave(game, [
    ["settings.current", settings],
    ...results.map((entry) => [`result.${entry.id}`, entry]),
    ...boards.map((entry) => [`board.${entry.id}`, entry]),
    ...saves.map((entry) => [`save.${entry.id}`, entry]),
    ...replays.map(({ id, replay }) => [`replay.${id}`, replay]),
  ]);
  await game.open("?lang=en");
  await expect.poll(() => outbox(game)).toEqual([]);
  await game.open("?lang=en");
  await game.press("Records");
  await expect(game.dialog).toContainText(`Games${results.length}`);
  const migrated = await exported(game);
  const counts = (backup) => ["results", "boards", "saves", "replays"].map((part) => backup[part].length);
  expect([counts(migrated), migrated.setAside]).toEqual([counts(RELEASED), {}]);
  await game.button("Watch replay").first().click();
  await game.expectScreen("replay");
  await expect(game.alert).toHaveCount(0);

  const other = await stranger();
  await other.open("?lang=en");
  await other.press("Records");
  await give(other, "Import", fixture("release-1/backup.json"));
  await expect(other.dialog).toContainText("Imported");
  expect(await exported(other)).toEqual(migrated);
});

test("an old top-ten win can still be watched and entered", async ({ game }) => {
  const stamped = (entry) => [`result.${entry.id}`, { format: "lianliankan-result", version: 1, ...entry }];
  const later = [1, 2, 3, 4, 5, 6].map((day) => result(`lost-${day}`, { at: day * 1e8, won: false }));
  await leave(game, [...[result("old"), ...later].map(stamped), ["replay.old", RELEASED.replays[0].replay]]);
  await game.open();
  await game.press("Records");
  await list(game, "Not entered yet").getByRole("button", { name: "Watch replay" }).click();
  await game.expectScreen("replay");
  await game.press("Back", "Enter the leaderboard", "Enter$");
  await expect(list(game, "Fastest")).toHaveText(["Player1:30.0"]);
  await expect(list(game, "Not entered yet")).toHaveCount(0);
});

test("a win outlives a reload that comes before the database has it, and only the first offers a backup", async ({
  game,
}) => {
  await game.page.route(/archive-.*\.js/, () => {}, { times: 1 });
  for (const wins of [1, 2]) {
    await game.openBoard("aa");
    await game.clearBoard();
    await game.expectScreen("won");
    await expect(game.button("Export")).toHaveCount(wins === 1 ? 1 : 0);
    await expect(game.button("Restart")).toBeInViewport({ ratio: 1 });
    await game.open();
    await game.press("Records");
    await expect(game.dialog).toContainText(`Games${wins}Wins${wins}`);
    await expect.poll(() => outbox(game)).toEqual([]);
  }
});

test("where nothing can be stored, neither a name nor an import is said to be", async ({ game }) => {
  await game.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    Object.defineProperty(window, "indexedDB", { value: undefined });
  });
  await game.open("?mode=classic");
  await expect(game.alert).toContainText("database is full or blocked");
  await game.press("Close", "Close");
  await game.clearBoard();
  await game.press("Enter$");
  await expect(game.dialog.getByRole("status")).toContainText("has not been saved");
  await game.press("Main menu", "Records");
  await give(game, "Import", fixture("formats/backup-1.json"));
  await expect(game.dialog.getByRole("alert")).toContainText("could not all be saved");
  await expect(game.dialog).not.toContainText("Imported");
});

test("a file that is empty or is not UTF-8 text is called that, and UTF-16 with its mark is read", async ({ game }) => {
  const backup = fixture("formats/backup-1.json");
  const [before, ...after] = backup.split("小明");
  const inGbk = Buffer.concat([
    Buffer.from(before),
    Buffer.from([0xc0, 0xee, 0xc3, 0xf7]),
    Buffer.from(after.join("Li")),
  ]);
  const picture = await readFile(new URL("../../docs/pictures/classic.jpg", import.meta.url));
  await game.open("?lang=en");
  await game.press("Records");
  for (const [bytes, message] of [
    [inGbk, "Save As with the encoding UTF-8"],
    ["", "is empty"],
    [picture, "not UTF-8 text"],
    [Buffer.from(`${before}小`).subarray(0, -1), "cut short"],
    [Buffer.from(backup, "utf16le"), "not UTF-8 text"],
  ]) {
    await give(game, "Import", bytes);
    await expect(game.alert).toContainText(message);
  }
  await give(game, "Import", backup.replaceAll("小明", "\ufffd"));
  await expect(game.dialog).toContainText("Imported");

  await game.press("Back", "Start", "Board editor");
  await give(game, "Open", [0x61, 0xa3, 0xa3, 0x61]);
  await expect(game.alert.last()).toContainText("not UTF-8 text");
  await give(game, "Open", Buffer.from("\ufeffab\r\nba", "utf16le").swap16());
  await expect(game.page.locator("textarea")).toHaveValue("ab\nba");
});
