// The tones and the strokes that the lakeside's sights are painted with. brush.ts explains the masks.
import { pseudoRandom } from "../../easing.ts";
import type { Brush } from "../brush.ts";

type Paint = string | CanvasGradient;
type Lights = Readonly<{ pale?: number; glow?: number; red?: number; opacity?: number }>;

/** Ink of this `density`, with light added. `pale` and `glow` can't be mixed, since together they stand for red. */
export function tone(density: number, { pale = 0, glow = 0, red = 0, opacity = 1 }: Lights = {}): string {
  return `rgb(${density * 255} ${(pale + red) * 255} ${(glow + red) * 255} / ${opacity})`;
}

export const INK = tone(0.96);
export const WHITE = tone(0, { pale: 0.8 });
export const GOLD = tone(0.85, { glow: 1 });
export const FLAME = tone(0.15, { glow: 1 });
export const RED = tone(0.92, { red: 0.85 });
export const DARK_RED = tone(0.95, { red: 0.4 });

export function fill(brush: Brush, paint: Paint, path: string): void {
  brush.fillStyle = paint;
  brush.fill(new Path2D(path), "evenodd");
}

export function line(brush: Brush, paint: Paint, width: number, path: string): void {
  Object.assign(brush, { strokeStyle: paint, lineWidth: width, lineCap: "round", lineJoin: "round" });
  brush.stroke(new Path2D(path));
}

/** A rectangle that stands on (x, y). */
export function block(brush: Brush, paint: Paint, x: number, y: number, half: number, height: number): void {
  brush.fillStyle = paint;
  brush.fillRect(x - half, y - height, 2 * half, height);
}

export function oval(brush: Brush, paint: Paint, x: number, y: number, across: number, down = across, turn = 0): void {
  brush.fillStyle = paint;
  brush.beginPath();
  brush.ellipse(x, y, across, down, turn, 0, 2 * Math.PI);
  brush.fill();
}

/** Runs evenly through the tones, from `top` to `bottom`. */
export function wash(brush: Brush, top: number, bottom: number, ...tones: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  for (const [index, stop] of tones.entries()) gradient.addColorStop(index / (tones.length - 1), stop);
  return gradient;
}

/** Lamplight in the air and on whatever has been painted so far. */
export function halo(brush: Brush, x: number, y: number, radius: number, strength: number): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  for (const part of [0, 0.25, 0.5, 0.75, 1])
    gradient.addColorStop(part, `rgb(0 0 255 / ${strength * (1 - part) ** 2})`);
  brush.save();
  brush.globalCompositeOperation = "lighter";
  block(brush, gradient, x, y + radius, radius, 2 * radius);
  brush.restore();
}

/** `count` values from `from` to `to`, with both ends. */
export function spaced(from: number, to: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
}

/** A repeatable number from -1 to 1. */
export function scatter(seed: number): number {
  return 2 * pseudoRandom(seed) - 1;
}

/** Paints something that floats at y = 0, over its reflection in broken bands. `depth` is the reflection's length. */
export function afloat(brush: Brush, depth: number, paint: () => void): void {
  const bands = new Path2D();
  for (const part of spaced(0, 1, 13)) {
    const half = 9 * (1.1 - part);
    bands.rect(-half, part * depth, 2 * half, (depth / 12) * (0.85 - 0.7 * part));
  }
  brush.save();
  brush.clip(bands);
  brush.scale(1, -0.62);
  brush.globalAlpha *= 0.34;
  paint();
  brush.restore();
  paint();
}

/** The streak that a light at `x` lays on the water below `y`. */
export function glitter(brush: Brush, x: number, y: number, half: number, length: number): void {
  for (const part of spaced(0, 1, 7)) {
    const across = half * (1 - 0.5 * part) * (1 + 0.35 * scatter(x + part));
    const paint = tone(0.7, { glow: 1, opacity: 0.6 * (1 - 0.8 * part) });
    oval(brush, paint, x + 0.4 * half * scatter(x + 3 * part), y + part * length, across, length / 22);
  }
}
