import { expect, test } from "./game.ts";

test.use({ newcomer: true });

test("Start takes a newcomer into level 1, and from then on offers the modes", async ({ game }) => {
  await game.open();
  await game.press("Start");
  await game.expectScreen("playing");
  await expect(game.grid).toBeFocused();
  await expect(game.page.getByRole("note")).toContainText("glowing tiles");
  await game.clearBoard();
  await expect(game.button("Next level")).toBeVisible();
  await game.page.reload();
  await game.press("Start");
  await game.expectScreen("modes");
  const widths = () => game.dialog.locator("img").evaluateAll((all) => all.map((image) => image.naturalWidth > 0));
  await expect.poll(widths).toEqual([true, true, true, true]);
});

test("skipping leads to the modes, leaves no unfinished game, and is remembered", async ({ game }) => {
  await game.open();
  await game.press("Start");
  await game.removePairs(1);
  await game.press("Skip");
  await game.expectScreen("modes");
  await expect(game.button("Start")).toContainText("Classic · Easy");
  await game.page.reload();
  await game.expectScreen("menu");
  await expect(game.button("Continue")).toHaveCount(0);
  await game.press("Start");
  await game.expectScreen("modes");
});
