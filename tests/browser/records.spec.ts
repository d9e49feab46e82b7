import { readFile, truncate, writeFile } from "node:fs/promises";
import { expect, test } from "./game.ts";

/** Wins Classic easy from the menu, in the given time on the clock. */
async function win(game, seconds) {
  await game.open();
  await game.press("Start", "Easy");
  await game.removePairs(1);
  await game.wait(seconds * 1000);
  await game.clearBoard();
  await game.expectScreen("won");
}

async function enter(game, name) {
  await game.page.getByLabel("Your name").fill(name);
  await game.press("Enter");
}

const topThree = (game) => game.page.getByRole("region", { name: "Leaderboard" }).getByRole("listitem");
const fastest = (game) => game.page.getByRole("region", { name: "Fastest" }).getByRole("listitem");

test("a win may enter the leaderboard or decline, and a name stays text", async ({ game }) => {
  await win(game, 80);
  await expect(game.dialog).toContainText("No. 1 by time · No. 1 by score");
  await enter(game, "x".repeat(25));
  await expect(game.alert).toContainText("at most 24");
  await enter(game, "<img src=x>");
  await expect(topThree(game)).toHaveText(["<img src=x>1:20.0", "—", "—"]);

  await win(game, 70);
  await expect(game.dialog).toContainText("New best, by 10.0 s");
  await game.page.getByLabel("Your name").fill("Later");
  await game.page.keyboard.press("Escape");
  await game.press("Share", "Back");
  await expect(game.page.getByLabel("Your name")).toHaveValue("Later");
  await game.press("No thanks", "Share", "Back");
  await expect(game.page.getByLabel("Your name")).toHaveCount(0);
  await expect(topThree(game)).toHaveText(["<img src=x>1:20.0", "—", "—"]);
  const [board, list] = [await game.page.getByRole("grid").boundingBox(), await topThree(game).first().boundingBox()];
  expect(list.x).toBeGreaterThan(board.x + board.width);

  await game.press("Main menu", "Records");
  await expect(fastest(game)).toHaveCount(1);
  await expect(game.dialog).toContainText("Games2Wins2Pairs144");
  await fastest(game).getByRole("button", { name: "Watch replay" }).click();
  await game.expectScreen("replay");
  await game.wait(90_000);
  await game.until(async () => (await game.hud("pairs")) === 0);
  await game.press("Back");
  await expect(game.dialog).toContainText("Games2Wins2Pairs144");
  await game.press("Enter the leaderboard", "Enter$");
  await expect(fastest(game)).toHaveText(["Later1:10.0", "<img src=x>1:20.0"]);
});

test("a name is typed through an input method, whose keys are not shortcuts", async ({ game, context }) => {
  await win(game, 50);
  const field = game.page.getByLabel("Your name");
  await field.click();
  await game.page.keyboard.type("fm ");
  const session = await context.newCDPSession(game.page);
  await session.send("Input.imeSetComposition", { text: "xiaoming", selectionStart: 8, selectionEnd: 8 });
  for (const key of ["Enter", "Escape"]) {
    await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key, windowsVirtualKeyCode: 229 });
  }
  await session.send("Input.insertText", { text: "小明" });
  await expect(field).toHaveValue("fm 小明");
  expect(await game.page.evaluate(() => document.fullscreenElement)).toBeNull();
  await game.page.keyboard.press("Enter");
  await expect(topThree(game).first()).toHaveText("fm 小明0:50.0");
});

test("a deal from a link is practice, and is not ranked", async ({ game }) => {
  await game.open("?mode=classic&seed=known");
  await game.clearBoard();
  await expect(game.dialog).toContainText("not ranked");
  await expect(game.page.getByLabel("Your name")).toHaveCount(0);
});

test("two tabs keep each other's records, and a backup merges them into another profile", async ({
  game,
  context,
  stranger,
}) => {
  const second = new game.constructor(await context.newPage(), game.site);
  await win(game, 60);
  await win(second, 40);
  await enter(game, "First");
  await enter(second, "Second");
  for (const tab of [game, second]) await expect(topThree(tab)).toHaveText(["Second0:40.0", "First1:00.0", "—"]);

  await game.press("Main menu", "Records");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export")]);
  const text = await readFile(await download.path(), "utf8");

  const other = await stranger();
  await other.open();
  await other.press("Start", "Skip");
  await win(other, 50);
  await enter(other, "Own");
  await other.press("Main menu", "Records");
  const give = (buffer) =>
    other.page.getByLabel("Import").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await give(Buffer.from(text.replace('"rankedMs":60000', '"rankedMs":"fast"')));
  await expect(other.alert).toContainText("rankedMs");
  const huge = test.info().outputPath("huge.json");
  await writeFile(huge, "");
  await truncate(huge, 100_000_001);
  await other.page.getByLabel("Import").setInputFiles(huge);
  await expect(other.alert).toContainText("100 MB");
  await expect(fastest(other)).toHaveCount(1);
  const fromNotepad = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`;
  await give(Buffer.from(fromNotepad, "utf16le"));
  await expect(fastest(other)).toHaveText(["Second0:40.0", "Own0:50.0", "First1:00.0"]);
  await expect(other.alert).toHaveCount(0);
});

test("games leave the lists and keep their seals, and erasing asks first", async ({ game }) => {
  await game.open("?mode=zen&board=aa");
  await game.clearBoard();
  await expect(game.button("New seal")).toHaveText(["New seal First victory", "New seal Still water"]);
  await game.wait(1000);
  await game.press("Restart");
  await game.clearBoard();
  await game.expectScreen("won");
  await expect(game.button("New seal")).toHaveCount(0);

  await game.press("Main menu", "Records", "All games");
  await expect(game.button("Zen")).toHaveCount(2);
  await game.button("Zen").last().click();
  await expect(game.dialog).toContainText("Earned Still water");
  await game.press("Take off the lists", "Take off$");
  await expect(game.button("Zen")).toHaveCount(1);
  await game.press("Back", "Clear the lists", "Take off$");
  await expect(game.button("Zen")).toHaveCount(0);
  await game.press("Erase everything", "Keep");
  await expect(game.button("Seal album")).toContainText("2 / 30");

  await game.press("Erase everything");
  await Promise.all([game.page.waitForEvent("load"), game.press("Erase everything$")]);
  await game.press("Records");
  await expect(game.button("Seal album")).toContainText("0 / 30");
});
