// The same player in two tabs, and a tab that has been left open.
import { expect, test } from "./game.ts";

const anotherTab = async (game) => new game.constructor(await game.page.context().newPage(), game.site);

test("a game that is continued in a second tab belongs to that one, and the first says so", async ({ game }) => {
  await game.open("?mode=classic&seed=tabs");
  await game.removePairs(3);
  const second = await anotherTab(game);
  await second.open();
  await second.press("Continue", "Resume");
  await expect(game.alert).toContainText("another tab");
  await game.expectScreen("menu");
  await second.removePairs(9);
  const third = await anotherTab(game);
  for (const { page } of [second, game]) await page.close({ runBeforeUnload: true });
  await third.open();
  await third.press("Continue", "Resume");
  expect(await third.hud("pairs")).toBe(60);
});

test("a setting changed in one tab shows in the other, which does not undo it", async ({ game }) => {
  const second = await anotherTab(game);
  for (const tab of [game, second]) {
    await tab.open();
    await tab.press("Settings");
  }
  await second.page.getByRole("slider", { name: "Music" }).fill("20");
  await second.page.getByRole("radio", { name: "Food" }).click();
  await expect(game.page.getByRole("radio", { name: "Food" })).toBeChecked();
  await game.page.keyboard.press("m");
  await expect(second.page.getByRole("checkbox", { name: "Mute" })).toBeChecked();
  await expect(second.page.getByRole("slider", { name: "Music" })).toHaveValue("20");
});

test("a reload on the result of a linked game leads to the menu", async ({ game }) => {
  await game.openBoard("aa", "&lang=en");
  await game.clearBoard();
  await game.expectScreen("won");
  await game.page.reload();
  await game.expectScreen("menu");
});

test("the Daily is today's, though its page was opened yesterday", async ({ game }) => {
  await game.open();
  await game.press("Start");
  await game.page.clock.setSystemTime(new Date("2026-03-12T00:00:05"));
  await game.press("Daily");
  await expect(game.page.getByRole("heading", { level: 1 })).toContainText("Mar 12, 2026");
});

test("the pause and the page between rounds ask before they throw progress away", async ({ game }) => {
  await game.open("?mode=classic&seed=ask");
  await game.removePairs(2);
  await game.press("Pause", "Restart", "Keep playing", "Hard", "Keep playing", "Resume");
  expect(await game.hud("pairs")).toBe(70);
  await game.press("Pause", "Hard", "Restart");
  expect(await game.state()).toMatchObject({ pairs: 72, time: 300 });

  await game.open("?mode=versus&opponent=easy&rounds=3");
  await game.expectScreen("countdown");
  await game.wait(3000);
  await game.clearBoard();
  await game.press("Restart");
  await expect(game.dialog).toContainText("Give up this match?");
  await game.press("Keep playing", "Next round");
  await expect(game.page.getByRole("timer")).toContainText("Round 2");
});

test("a Marathon can be ended with its score, and is then ranked", async ({ game }) => {
  await game.open("?mode=marathon&seed=enough");
  await game.click(...(await game.plan("split-rows"))[0]);
  await game.press("Pause", "End the run");
  await game.expectScreen("lost");
  await expect(game.dialog).toContainText("No. 1 by score");
});
