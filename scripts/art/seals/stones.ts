// The outlines of the stones that seals are cut from, as polygons in a square of 200 × 200 units.
import type { Point } from "../svg.ts";

const TURN = 2 * Math.PI;
/** A polygon with this many corners looks round at any size. */
const CORNERS = 120;

/** `radius` is given the angle clockwise from the top. */
function polar(radius: (angle: number) => number, [stretchX, stretchY]: Point = [1, 1]): Point[] {
  return Array.from({ length: CORNERS }, (_, corner) => {
    const angle = (TURN * corner) / CORNERS;
    return [100 + stretchX * radius(angle) * Math.sin(angle), 100 - stretchY * radius(angle) * Math.cos(angle)];
  });
}

/** A `power` of 2 gives an ellipse, and a high one a rectangle with worn corners. */
export function block(width: number, height: number, power = 22): Point[] {
  const radius = (angle: number): number =>
    (Math.abs(Math.sin(angle)) ** power + Math.abs(Math.cos(angle)) ** power) ** (-1 / power);
  return polar(radius, [width / 2, height / 2]);
}

export function ellipse(width: number, height = width): Point[] {
  return block(width, height, 2);
}

/** With an `offset` of 0 a corner is at the top, and with 0.5 a side. */
export function polygon(sides: number, radius: number, offset = 0): Point[] {
  const side = TURN / sides;
  return polar((angle) => (radius * Math.cos(side / 2)) / Math.cos(((angle + offset * side) % side) - side / 2));
}

export function blossom(petals: number, depth: number): Point[] {
  return polar((angle) => 95 - depth + depth * Math.abs(Math.cos((petals * angle) / 2)) ** 0.8);
}

/** A stone that was left as it was found. Each `phase` gives another. */
export function pebble(phase: number, stretch: Point): Point[] {
  const radius = (angle: number): number =>
    86 + 5 * Math.sin(2 * angle + phase) + 5 * Math.sin(3 * angle + 2 * phase) + 2 * Math.sin(5 * angle + phase);
  return polar(radius, stretch);
}

/** An outline that is the same left and right. `halfWidth` is given how far down it is, from 0 to 1. */
function turned(halfWidth: (down: number) => number): Point[] {
  const right = Array.from({ length: CORNERS / 2 }, (_, step): Point => {
    const down = (1 - Math.cos((Math.PI * step) / (CORNERS / 2 - 1))) / 2;
    return [100 + halfWidth(down), 5 + 190 * down];
  });
  return [...right, ...right.map(([x, y]): Point => [200 - x, y]).reverse()];
}

function bulge(down: number, centre: number, reach: number, halfWidth: number): number {
  return halfWidth * Math.sqrt(Math.max(0, 1 - ((down - centre) / reach) ** 2));
}

export const GOURD = turned((down) =>
  Math.max(down < 0.1 ? 7 : 0, bulge(down, 0.27, 0.22, 45), bulge(down, 0.71, 0.29, 62)),
);

export const ARCH = turned((down) => (down < 0.42 ? bulge(down, 0.42, 0.42, 76) : 76));

export const BELL = turned((down) =>
  Math.max(down < 0.12 ? 13 : 0, down < 0.35 ? bulge(down, 0.35, 0.27, 54) : 54 + 62 * (down - 0.35) ** 2),
);

export const LEAF = turned((down) => 72 * Math.sin(Math.PI * down ** 1.25) ** 0.85);

function arc(radius: number): Point[] {
  return Array.from({ length: CORNERS / 2 }, (_, step): Point => {
    const angle = 1.1 * (step / (CORNERS / 2 - 1) - 0.5);
    return [100 + radius * Math.sin(angle), 228 - radius * Math.cos(angle)];
  });
}

export const FAN = [...arc(184), ...arc(80).reverse()];
