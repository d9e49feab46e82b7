// How different two small faces look: the share of a face whose colour clearly differs, at their best alignment.
import type { Page } from "@playwright/test";
import { linearLight, oklab, simulated, type Triple, type Vision } from "./vision.ts";

const IVORY = "#f7f0dc";
const FACE_PX = 32;
// Room for a control's shift, the blur and the search for the best alignment: one pixel each.
const MARGIN_PX = 3;
const SIDE_PX = FACE_PX + 2 * MARGIN_PX;
const STEPS = [-1, 0, 1];
const BLUR_WEIGHTS = [0.25, 0.5, 0.25];

/** In Oklab units: five just-noticeable differences of 0.02, since small patches need more than one. */
const CLEAR_DIFFERENCE = 0.1;

/**
 * A tenth of the face, or a patch 10 px square. At 96 dpi and 60 cm that spans 15 minutes of arc, three times the
 * smallest letter that normal eyesight reads.
 */
export const LEAST_DISTANCE = 0.1;

/** RGBA bytes, row by row. */
export type Raster = readonly number[];

/** Oklab triples, row by row. */
export type Percept = Float32Array;

/** Draws each picture on ivory, `shiftPx` to the right of the centre and as far below it. */
export function rasterise(page: Page, svgs: readonly string[], shiftPx = 0): Promise<Raster[]> {
  const job = { svgs, offset: MARGIN_PX + shiftPx, face: FACE_PX, side: SIDE_PX, ivory: IVORY };
  return page
    .evaluate(({ svgs, offset, face, side, ivory }) => {
      const drawn = svgs.map(async (svg) => {
        const image = new Image();
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
        await image.decode();
        const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
        if (!context) throw new Error("The browser has no 2D canvas.");
        context.fillStyle = ivory;
        context.fillRect(0, 0, side, side);
        context.drawImage(image, offset, offset, face, face);
        // As text, because Playwright is slow to carry long arrays.
        return context.getImageData(0, 0, side, side).data.join();
      });
      return Promise.all(drawn);
    }, job)
    .then((texts) => texts.map((text) => text.split(",").map(Number)));
}

function blurred(light: readonly number[], x: number, y: number): Triple {
  const inside = (coordinate: number): number => Math.min(SIDE_PX - 1, Math.max(0, coordinate));
  const sum: [number, number, number] = [0, 0, 0];
  for (const dy of STEPS) {
    for (const dx of STEPS) {
      const weight = BLUR_WEIGHTS[dx + 1] * BLUR_WEIGHTS[dy + 1];
      const start = 4 * (inside(y + dy) * SIDE_PX + inside(x + dx));
      for (let channel = 0; channel < 3; channel++) sum[channel] += weight * light[start + channel];
    }
  }
  return sum;
}

/** Blurs as a glance does, so that detail finer than two pixels earns no distance. */
export function perceive(raster: Raster, vision: Vision): Percept {
  const light = raster.map(linearLight);
  const percept = new Float32Array(3 * SIDE_PX * SIDE_PX);
  for (let y = 0; y < SIDE_PX; y++) {
    for (let x = 0; x < SIDE_PX; x++) {
      percept.set(oklab(simulated(blurred(light, x, y), vision)), 3 * (y * SIDE_PX + x));
    }
  }
  return percept;
}

function differingPixels(a: Percept, b: Percept, dx: number, dy: number): number {
  let count = 0;
  for (let y = 1; y < SIDE_PX - 1; y++) {
    for (let x = 1; x < SIDE_PX - 1; x++) {
      const i = 3 * (y * SIDE_PX + x);
      const j = i + 3 * (dy * SIDE_PX + dx);
      const squared = (a[i] - b[j]) ** 2 + (a[i + 1] - b[j + 1]) ** 2 + (a[i + 2] - b[j + 2]) ** 2;
      if (squared > CLEAR_DIFFERENCE ** 2) count++;
    }
  }
  return count;
}

/** From 0 (alike) to about 1 (different everywhere). Nobody sees that a whole face sits a pixel off, so that is free. */
export function distance(a: Percept, b: Percept): number {
  const counts = STEPS.flatMap((dy) => STEPS.map((dx) => differingPixels(a, b, dx, dy)));
  return Math.min(...counts) / FACE_PX ** 2;
}
