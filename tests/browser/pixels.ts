// Reads what is really on the screen.
import { PNG } from "pngjs";
import type { Tester } from "./game.ts";

export type Colour = [number, number, number];

export async function look(game: Tester, clip?: { x: number; y: number; width: number; height: number }) {
  if (await game.page.evaluate(() => window.dropsDrawCalls)) throw new Error("Set `picture: true` for this test.");
  const png = PNG.sync.read(await game.page.screenshot({ clip, animations: "disabled" }));
  const pixel = ({ x, y }: { x: number; y: number }): Colour => {
    const start = (Math.floor(y) * png.width + Math.floor(x)) * 4;
    return [png.data[start], png.data[start + 1], png.data[start + 2]];
  };
  const all = () =>
    Array.from({ length: png.width * png.height }, (_, at) => pixel({ x: at % png.width, y: at / png.width }));
  return { pixel, all };
}

export const brightness = ([red, green, blue]: Colour) => 0.21 * red + 0.72 * green + 0.07 * blue;
export const apart = (first: Colour, second: Colour) => Math.hypot(...first.map((value, at) => value - second[at]));
export const isIvory = ([red, green, blue]: Colour) => red > 225 && green > 215 && blue > 190;

/** Waits for the deal to land and for the faces to be rasterised. */
export async function facesShown(game: Tester) {
  await game.wait(1200);
  const tile = game.page.locator("[data-cell=tile]").first();
  await game.until(async () => {
    const pixels = (await look(game, await tile.boundingBox())).all();
    return pixels.filter(isIvory).length > pixels.length * 0.15;
  });
}
