// What the lanterns earn, as it appears on the screen.
import { spotOf } from "../../src/render/scene/lakeside/sights.ts";
import { result } from "../support/records.ts";
import { countDraws } from "./draw-calls.ts";
import { at, expect, test } from "./game.ts";
import { brightness, facesShown, look } from "./pixels.ts";

test.use({ picture: true });

const ceremony = (game) => game.page.locator(".ceremony-card");

/** The part of the box's pixels that pass the test. */
async function share(game, box, holds) {
  const pixels = (await look(game, box)).all();
  return pixels.filter(holds).length / pixels.length;
}

/** Opens the menu of a player who has linked this many pairs under the first release. */
async function openWithPairs(game, pairs) {
  await game.open();
  const stored = JSON.stringify({ format: "lianliankan-result", version: 1, ...result("old", { pairs }) });
  await game.page.evaluate((text) => localStorage.setItem("lianliankan.result.old", text), stored);
  await game.open();
  await game.until(() => ceremony(game).isVisible());
}

test("the first game brings the boat, with one ceremony, and the menu tells what is next", async ({ game }) => {
  const { x, y, radius } = spotOf("boat", game.page.viewportSize().width, game.page.viewportSize().height);
  const mooring = { x: x - radius, y: y - radius / 2, width: 2 * radius, height: radius };
  const hull = () => share(game, mooring, (pixel) => brightness(pixel) < 30);
  await game.open();
  await expect(game.page.locator("[data-lanterns]")).toHaveText("0");
  await game.wait(500);
  expect(await hull()).toBe(0);

  await game.open("?mode=challenge&level=1&festival=off");
  await game.clearBoard();
  await game.until(() => ceremony(game).isVisible(), 500);
  await expect(ceremony(game)).toContainText("8 lanterns lit Fishing boat");
  await game.expectScreen("won");
  async function titleIsClear() {
    const card = await ceremony(game).boundingBox();
    const title = await game.dialog.getByRole("heading", { level: 2 }).evaluate((heading) => {
      const letters = new Range();
      letters.selectNodeContents(heading);
      return letters.getBoundingClientRect().toJSON();
    });
    return title.top >= card.y + card.height || title.right <= card.x;
  }
  const { width, height } = game.page.viewportSize();
  for (const size of [
    { width: 360, height: 640 },
    { width: 844, height: 390 },
    { width, height },
  ]) {
    await game.page.setViewportSize(size);
    // The panel takes a moment to give way.
    await expect.poll(titleIsClear, { message: `at ${size.width}×${size.height}` }).toBe(true);
  }

  await game.open();
  await expect(game.page.locator("[data-lanterns]")).toHaveAttribute("data-lanterns", "8");
  await expect(game.button("Next")).toHaveText("Next: Cinnabar tile back 42 more lanterns");
  await expect(ceremony(game)).toHaveCount(0);
  await game.until(async () => (await hull()) > 0.1);
});

test("an earned back and ribbon are drawn on the board, and a locked one is only tried", async ({ game }) => {
  await openWithPairs(game, 1000);
  await game.press("Lakeside", "Looks", "Porcelain", "Silk", "Lacquer");
  await expect(game.dialog).toContainText("Lacquer tile back: 3400 more lanterns");
  await expect(game.button("Porcelain")).toHaveAttribute("aria-pressed", "true");

  await game.openBoard("a....a/bb....");
  await facesShown(game);
  await game.press("Pause");
  const tile = await game.page.locator("#cell-1-0").boundingBox();
  await game.until(async () => (await share(game, tile, ([red, , blue]) => blue > 150 && red < 70)) > 0.3);
  await game.press("Resume");
  const gap = await game.cell(at(0, 2)).boundingBox();
  await game.click(at(0, 0), at(0, 5));
  await game.wait(120);
  expect(await share(game, gap, ([red, green, blue]) => red > 190 && green < 70 && blue < 70)).toBeGreaterThan(0.02);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the complete lakeside and its looks add no draw call", async ({ game }) => {
    const drawsIn = await countDraws(game);
    await openWithPairs(game, 24_000);
    for (const name of ["Lakeside", "Looks", "Moon$", "Rainbow"]) await game.button(name).dispatchEvent("click");
    await game.open("?mode=classic&seed=calls&festival=off");
    await facesShown(game);
    await game.removePairs(20);
    const busy = await drawsIn(150);
    expect(busy).toBeGreaterThan(5);
    expect(busy).toBeLessThanOrEqual(10);
  });
});
