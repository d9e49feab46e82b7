// Paints the ink-wash mountains for a canvas of any shape.
import type { Land } from "../../content/sceneries.ts";
import { createYielder } from "../../tasks/time-slicing.ts";
import { canvasContext } from "../canvas-texture.ts";
import { pseudoRandom } from "../easing.ts";
import type { Sights } from "../frame.ts";
import { type Brush, ink, lamp, placed } from "./brush.ts";
import { pagoda, pavilion, pine } from "./landmarks.ts";

/** Where the lake begins, as a fraction of the height from the top. */
export const WATERLINE = 0.8;

/** Sizes are in units of about the canvas's height. `seed` gives each peak its own outline. */
type Peak = { x: number; foot: number; halfWidth: number; height: number; density: number; seed: number };

/** A peak's base is this many times as wide as its tower. */
const BASE_WIDTH = 1.5;

/** From far to near. Each range keeps a wider valley open in the middle. */
const RANGES = [
  { density: 0.17, height: 0.4, halfWidth: 0.15, spacing: 0.14, valley: 0 },
  { density: 0.32, height: 0.42, halfWidth: 0.12, spacing: 0.16, valley: 0.14 },
  { density: 0.52, height: 0.36, halfWidth: 0.115, spacing: 0.17, valley: 0.4 },
  { density: 0.74, height: 0.24, halfWidth: 0.13, spacing: 0.17, valley: 0.62 },
];

function wobble(at: number, seed: number): number {
  const [whole, part] = [Math.floor(at), at - Math.floor(at)];
  const eased = part * part * (3 - 2 * part);
  return pseudoRandom(whole + seed) * (1 - eased) + pseudoRandom(whole + 1 + seed) * eased - 0.5;
}

/**
 * The point on the outline at `across`, which runs from -1 to 1. The shape is a steep limestone tower on a wide base.
 */
function ridge({ x, foot, halfWidth, height, seed }: Peak, across: number): [x: number, y: number] {
  const lean = across + 0.22 * wobble(across * 2 + 9, seed);
  const tower = 0.72 * Math.exp(-(Math.abs(lean * 2.2) ** 2.6)) + 0.28 * (1 - across * across) ** 2;
  const crags =
    0.13 * wobble(across * 7, seed + 1) + 0.045 * wobble(across * 19, seed + 2) + 0.016 * wobble(across * 55, seed);
  return [x + across * halfWidth * BASE_WIDTH, foot - height * (tower + crags * Math.sqrt(tower))];
}

function paintBlossom(brush: Brush, peak: Peak): void {
  const { density, seed, foot } = peak;
  for (let grove = 0; density > 0.4 && grove < 16; grove++) {
    const [x, crest] = ridge(peak, (pseudoRandom(seed + grove * 0.43) - 0.5) * 1.2);
    const y = crest + (foot - crest) * 0.6 * pseudoRandom(seed + grove * 0.19) ** 2;
    for (let tuft = 0; tuft < 22; tuft++) {
      const spread = (salt: number): number => (pseudoRandom(seed + grove + tuft * salt) - 0.5) * density;
      brush.fillStyle = `rgb(${density * 190} 0 ${150 + 100 * pseudoRandom(tuft)} / 0.55)`;
      brush.beginPath();
      brush.arc(x + spread(0.31) * 0.042, y + spread(0.77) * 0.018, 0.0032 * density, 0, Math.PI * 2);
      brush.fill();
    }
  }
}

/** `misty` is how far the foot of the peak fades into mist, from 0 to 1. */
function paintPeak(brush: Brush, peak: Peak, misty: number, cover: Land["cover"]): void {
  const { foot, height, density, seed, halfWidth } = peak;
  const outline = new Path2D();
  for (let step = -100; step <= 100; step++) outline.lineTo(...ridge(peak, step / 100));
  const wash = brush.createLinearGradient(0, foot - height, 0, foot);
  wash.addColorStop(0, cover === "snow" ? ink(density * 0.5, 1, 0.55) : ink(density));
  if (cover === "snow") wash.addColorStop(0.25, ink(density * 0.6, 1, 0.38));
  wash.addColorStop(0.45, ink(density * (1 - misty * 0.3)));
  wash.addColorStop(1, ink(density * (1 - misty)));
  brush.fillStyle = wash;
  brush.fill(outline);

  // Strokes run down from the ridge, dark on one flank and moonlit on the other.
  brush.save();
  brush.clip(outline);
  for (let stroke = 0; stroke < 90 * density; stroke++) {
    const across = (pseudoRandom(seed + stroke * 0.37) - 0.5) * 1.2;
    const [x, crest] = ridge(peak, across);
    const top = crest + (foot - crest) * 0.4 * pseudoRandom(seed + stroke * 0.11) ** 2;
    const length = (foot - top) * (0.15 + 0.4 * pseudoRandom(seed + stroke * 0.73));
    const width = halfWidth * (0.02 + 0.09 * pseudoRandom(seed + stroke * 0.53));
    const drift = across * length * 0.35;
    brush.fillStyle = across > 0.05 && stroke % 2 ? ink(density * 0.8, 0.14, 0.2) : ink(density * 1.3, 0.16);
    brush.beginPath();
    brush.moveTo(x, top);
    brush.quadraticCurveTo(x - width, top + length * 0.3, x + drift, top + length);
    brush.quadraticCurveTo(x + width, top + length * 0.3, x, top);
    brush.fill();
  }
  brush.restore();

  if (cover === "blossom") paintBlossom(brush, peak);
  // Dots along the ridge stand for trees.
  for (let dot = 0; cover !== "snow" && density > 0.3 && dot < 70; dot++) {
    const [x, y] = ridge(peak, (pseudoRandom(seed + dot * 0.29) - 0.5) * 0.9);
    const size = 0.001 + 0.003 * density * pseudoRandom(seed + dot * 0.61);
    brush.fillStyle = ink(density * (1.05 - (misty * 0.7 * (y - foot + height)) / height), 0.8);
    brush.beginPath();
    brush.ellipse(x, y + size * 0.4, size * 1.3, size, 0, 0, Math.PI * 2);
    brush.fill();
  }
}

/**
 * The origin is the middle of the waterline, and `edge` the distance from it to either side. It pauses after each peak.
 */
function* paintRanges(brush: Brush, edge: number, land: Land): Generator<void> {
  for (const [range, { density, height, halfWidth, spacing, valley }] of RANGES.entries()) {
    for (const side of [-1, 1]) {
      for (let index = Math.ceil(edge / spacing); index >= 0; index--) {
        const seed = land.seed + range * 31 + index * 7 + side * 2.5;
        const out = valley * edge + (index + 0.2 + 0.5 * pseudoRandom(seed)) * spacing;
        const rise = (0.42 + 0.58 * Math.min(1, out / edge)) * (0.62 + 0.5 * pseudoRandom(seed + 3));
        const peak = {
          x: side * out,
          foot: 0,
          halfWidth: halfWidth * land.width,
          height: height * land.height * rise,
          density,
          seed,
        };
        if (out - peak.halfWidth * BASE_WIDTH > edge) continue;
        paintPeak(brush, peak, 0.85 - 0.12 * range, land.cover);
        if (range === 2 && side === 1 && index === 0) placed(brush, ...ridge(peak, 0), 0.1, () => pagoda(brush, 0.6));
        yield;
      }
    }
  }
  for (let house = 0; house < 26; house++) {
    const x = (house % 2 ? 1 : -1) * edge * (0.55 + 0.45 * pseudoRandom(house));
    lamp(brush, x, -0.004 - 0.03 * pseudoRandom(house + 0.5) ** 3, 0.0014 + 0.001 * pseudoRandom(house + 0.3));
  }
  yield;
}

/** The origin is the middle of the canvas's foot. */
function paintShore(brush: Brush, edge: number, { cover }: Land): void {
  const rock = (x: number, halfWidth: number, height: number, seed: number): Peak => {
    const peak = { x, foot: 0.02, halfWidth, height, density: 1, seed };
    paintPeak(brush, peak, 0.05, cover);
    return peak;
  };
  rock(-edge + 0.3, 0.16, 0.07, 5);
  const [x, y] = ridge(rock(-edge + 0.13, 0.36, 0.14, 12), 0);
  placed(brush, x, y + 0.012, 0.115, () => pavilion(brush));
  rock(edge - 0.26, 0.14, 0.06, 8);
  placed(brush, ...ridge(rock(edge - 0.05, 0.24, 0.13, 3), 0), 0.3, () => pine(brush));
}

/** The scene's unit of length, in pixels. */
export function sceneUnit(width: number, height: number): number {
  return Math.min(height, width * 1.3);
}

/** It paints in short tasks, because all of it takes a slow phone a second, in which the player may be playing. */
export async function paintMountains(
  width: number,
  height: number,
  land: Land,
  sights?: Sights,
): Promise<HTMLCanvasElement> {
  const brush = canvasContext(width, height);
  const unit = sceneUnit(width, height);
  // These are the distances from the middle of the waterline to either side and to the foot.
  const [edge, bottom] = [width / 2 / unit, (height * (1 - WATERLINE)) / unit];
  // The near shore shrinks on a narrow screen, where it would hide the lake.
  const shore = Math.min(1, edge / 0.62);
  const yieldIfDue = createYielder();
  function pause(): Promise<void> {
    // A browser saves the strokes up until a pixel is read, and would otherwise fill them all in one task.
    brush.getImageData(0, 0, 1, 1);
    return yieldIfDue();
  }
  await yieldIfDue();
  brush.setTransform(unit, 0, 0, unit, width / 2, height * WATERLINE);
  for (const _ of paintRanges(brush, edge, land)) await pause();
  sights?.paint(brush, edge, bottom);
  await pause();
  placed(brush, 0, bottom, shore, () => paintShore(brush, edge / shore, land));
  await pause();
  return brush.canvas;
}
