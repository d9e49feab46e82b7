// The server's leaderboards, circles and short links, as a player meets them.
import { readFileSync } from "node:fs";
import { playerAt } from "../server/players.ts";
import type { Tester } from "./game.ts";
import { expect, playRush, postRivals, test } from "./rooms.ts";

const rows = (player: Tester) => player.dialog.getByRole("listitem");

test("a game is posted when the network is back, and is then listed, watched, raced and shared", async ({ server }) => {
  await postRivals(server, 3);
  const player = await server.person();
  await player.open("?mode=rush");
  await playRush(server, player);
  await player.page.route("**/api/results", (route) => route.abort());
  await player.press("Post");
  await expect(player.dialog).toContainText("will try again later");
  await player.page.unroute("**/api/results");
  await server.pass(5000);
  await expect(player.dialog).toContainText("No. 3 of 4 Higher than 33%");

  await player.press("Share");
  await player.until(async () => (await player.button("Shorten").count()) === 2);
  await player.page.getByRole("group", { name: "Link to the replay" }).getByRole("button", { name: "Shorten" }).click();
  const field = player.page.getByRole("textbox", { name: "Link to the replay" });
  await expect(field).toHaveValue(/\/s\/\w{12}$/);
  const link = await field.inputValue();

  await player.press("Back", "Leaderboards");
  await expect(rows(player)).toHaveCount(4);
  await expect(rows(player).nth(2)).toHaveAttribute("aria-current", "true");
  await player.press("Watch <i>Wolfeschlegel</i>");
  await expect(player.page.getByRole("slider")).toBeVisible();
  await player.press("Back", "Race <i>Wolfeschlegel</i>");
  await player.expectScreen("countdown");

  await player.page.goto(`${link}。`);
  await player.expectScreen("replay");
});

test("a circle is joined by its link, an identity moves with a backup, and its data can be deleted", async ({
  server,
}) => {
  const teacher = await server.arrive("", "menu");
  await teacher.press("Play online", "Circles");
  await teacher.page.getByRole("textbox").fill("三年二班");
  await teacher.press("Create");
  const link = await teacher.page.getByRole("textbox", { name: "Link to the circle" }).inputValue();

  const pupil = await server.arrive(`${new URL(link).search.toUpperCase()}。`, "circle");
  await pupil.page.getByRole("textbox").fill("小明");
  await pupil.press("Join");
  await expect(rows(pupil)).toHaveCount(2);
  await pupil.press("Back", "Play online", "Profile");
  await pupil.page.getByRole("checkbox", { name: "Always post" }).check();
  await pupil.open("?mode=rush");
  await playRush(server, pupil);
  await expect(pupil.dialog).toContainText("Posted as 小明");
  await pupil.press("Main menu", "Settings");
  const [download] = await Promise.all([pupil.page.waitForEvent("download"), pupil.press("Export")]);

  await teacher.press("Leaderboards");
  await teacher.page.getByRole("radio", { name: "Rush" }).click();
  await expect(teacher.page.getByRole("radio", { name: "三年二班" })).toBeChecked();
  await expect(rows(teacher)).toContainText(["小明"]);

  // With the pupil's backup, the teacher's browser is the pupil's, and can still delete what the teacher left.
  await teacher.open();
  await teacher.press("Settings");
  const backup = { name: "backup.json", mimeType: "application/json", buffer: readFileSync(await download.path()) };
  await teacher.page.locator("input[type=file]").last().setInputFiles(backup);
  await teacher.until(async () => /Imported/.test(await teacher.dialog.innerText()));
  await teacher.press("Back", "Play online", "Profile");
  await expect(teacher.page.locator(".own-name")).toHaveText("小明");
  await teacher.press("Delete my online data", "Delete for good");
  await expect(teacher.dialog).toContainText("has deleted all");
  expect((await playerAt(server.url).api.leaderboard("rush", "all")).players).toBe(0);
  await teacher.page.goto(link);
  await expect(teacher.alert).toContainText("leads to nothing");
});

test("a game that the server did not deal says that it is ranked on the device only", async ({ server }) => {
  const player = await server.person();
  await player.page.route("**/api/seeds", () => {});
  await player.page.goto(`${server.url}?mode=rush`);
  await player.until(async () => (await player.screen()) === "playing", 250);
  await playRush(server, player);
  await expect(player.dialog).toContainText("ranked on this device only");
  await expect(player.button("Post")).toHaveCount(0);
});
