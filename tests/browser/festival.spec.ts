// The Festival, the finale and Rush, as far as only a browser shows them.
import { expect, test } from "./game.ts";
import { facesShown, look } from "./pixels.ts";

test.use({ picture: true });

const isLantern = ([red, green, blue]) => red > 235 && green > 60 && green < 190 && blue < 70;

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`a full lantern brings the dragon, which covers no face (motion: ${reducedMotion})`, async ({ game }) => {
    const { page } = game;
    await page.emulateMedia({ reducedMotion });
    await game.open("?mode=classic&seed=dragon");
    await facesShown(game);
    await game.removePairs(10);
    await game.wait(1900);
    expect(await game.hud("festival")).toBeGreaterThan(85);
    await expect(page.locator("body")).not.toHaveAttribute("data-festival");
    const lanterns = async () => (await look(game)).all().filter(isLantern).length;
    const before = await lanterns();

    await game.removePairs(1);
    await expect(page.locator("body")).toHaveAttribute("data-festival");
    await expect(page.getByRole("status")).toContainText("The Festival begins");
    await game.wait(3000);
    await game.until(async () => (await lanterns()) > before + 3000);
    const faces = await page
      .locator("[data-cell=tile]")
      .evaluateAll((tiles) =>
        tiles
          .map((tile) => tile.getBoundingClientRect())
          .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 })),
      );
    const during = await look(game);
    expect(await game.hud("combo")).toBe(11);

    await game.wait(14_000);
    await expect(page.locator("body")).not.toHaveAttribute("data-festival");
    await expect(page.getByRole("status")).toContainText("The Festival is over, with 0 pairs");
    await expect(page.locator(".callout")).toHaveText("Chain of 11");
    expect(faces.map(during.pixel)).toEqual(faces.map((await look(game)).pixel));
    expect(await lanterns()).toBeLessThan(before + 3000);
  });
}

test("praise shows on a phone, and a link turns the Festival off for a restart too", async ({ game }) => {
  await game.page.setViewportSize({ width: 390, height: 844 });
  await game.open("?mode=classic&seed=calm&festival=off");
  await game.removePairs(12);
  await expect(game.page.locator(".combo").getByText("Brilliant!")).toBeInViewport({ ratio: 1 });
  await game.press("Restart", "Restart");
  expect(await game.hud("pairs")).toBe(72);
  await expect(game.page.locator("[data-hud=festival]")).toHaveCount(0);
});

test("a press skips the finale, and Retry plays the deal again against the best game", async ({ game }) => {
  const { page } = game;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("?mode=classic");
  const deal = await game.board();
  await game.removePairs(1);
  await game.wait(100_000);
  await game.clearBoard();
  await expect(page.locator("[data-grade]")).toHaveAttribute("data-grade", "3");
  const [score, seal] = [page.locator(".figures b").nth(1), page.locator(".seal")];
  await game.wait(300);
  await expect(score).toHaveText("0");
  await expect(seal).toHaveCSS("opacity", "0");
  await page.mouse.click(10, 300);
  await expect(score).toHaveText(String(await game.hud("score")));
  await expect(seal).toHaveCSS("opacity", "1");
  await expect(game.dialog.locator(".primary")).toHaveText("Restart");

  await game.press("Retry");
  expect(await game.board()).toBe(deal);
  await expect(page.getByText("Practice")).toBeVisible();
  await game.removePairs(6);
  expect(await game.hud("split")).toBe(-100);
});

test("Rush restarts in one press, and ends with a place on its leaderboard", async ({ game }) => {
  await game.open("?mode=rush");
  await game.removePairs(3);
  await game.press("Restart");
  expect(await game.state()).toMatchObject({ score: 0, time: 60, pairs: 20 });
  await game.removePairs(20);
  await game.until(async () => (await game.hud("stage")) === 2);
  await game.wait(60_000);
  await game.expectScreen("won");
  await expect(game.dialog).toContainText("No. 1 by score");
  await game.wait(4000);
  await game.page.keyboard.press("KeyG");
  await game.expectScreen("playing");
});
