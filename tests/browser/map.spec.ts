// The campaign's map, which is far wider than the window.
import { expect, test } from "./game.ts";

test("the map opens at the current level, and is travelled by keys, tabs, wheel and dragging", async ({ game }) => {
  const { page } = game;
  async function expectFocusAfter(key, name) {
    await page.keyboard.press(key);
    await expect(game.button(name)).toBeFocused();
    await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  }
  await game.passLevels(13);
  await game.open();
  await game.press("Start", "Challenge");
  await expect(game.button("Level 14,")).toBeFocused();
  await expect(game.button("Level 14,")).toBeInViewport({ ratio: 1 });
  await expect(game.button("Level 1,")).not.toBeInViewport();

  for (const name of ["Level 13,", "Level 12,", "Duel 2,"]) await expectFocusAfter("ArrowLeft", name);
  await page.keyboard.press("Enter");
  await game.expectScreen("duel");
  await expectFocusAfter("Escape", "Duel 2,");
  await expectFocusAfter("ArrowUp", "Level 42,");
  await expect(game.button("Level 42,")).toHaveAccessibleName(/Float the lanterns/);
  await expectFocusAfter("ArrowDown", "Level 8,");
  await expectFocusAfter("ArrowDown", "Chapter 2");

  await game.press("Chapter 4");
  const clue = page.getByText("Three stars on level 21");
  await expect(clue).toBeInViewport({ ratio: 1 });
  const { x } = await clue.boundingBox();
  await page.mouse.move(300, 200);
  await page.mouse.down();
  await page.mouse.move(500, 200);
  await page.mouse.up();
  expect((await clue.boundingBox()).x).toBeCloseTo(x + 200, 0);
  await page.mouse.wheel(0, 150);
  await expect.poll(async () => (await clue.boundingBox()).x).toBeCloseTo(x + 50, 0);
});
