// The nine faces of the bamboo suit, in their traditional layouts.

import { BLUE, GREEN, IVORY, RED } from "../palette.ts";
import { grid, placedAt } from "../shapes.ts";
import { element, type Point, stroked } from "../svg.ts";
import { bird } from "./bird.ts";

type Size = readonly [width: number, length: number];

const LARGE: Size = [28, 59];
const MEDIUM: Size = [25, 59];
const SLIM: Size = [20, 59];
const SHORT: Size = [24, 38];

/** Upright about the origin: two waisted sections between three knots. */
function stick([width, length]: Size, colour: string): string {
  const knot = length / 7;
  const reach = (length - knot) / 2;
  const [wide, waist] = [0.43 * width, 0.17 * width];
  const section = (end: number): string =>
    `M${-wide} 0Q${-waist} ${end / 2} ${-wide} ${end}H${wide}Q${waist} ${end / 2} ${wide} 0Z`;
  const groove = (end: number): string => `M0 ${0.27 * end}V${0.73 * end}`;
  const knots = [-reach, 0, reach].map((y) => `M${(knot - width) / 2} ${y}h${width - knot}`);
  return [
    element("path", { d: section(-reach) + section(reach), fill: colour }),
    stroked(knots.join(""), colour, knot),
    stroked(groove(-reach) + groove(reach), IVORY, width / 8),
    stroked(`M${-width / 4} 0h${width / 2}`, IVORY, knot / 5),
  ].join("");
}

function sticks(size: Size, colour: string, ...centres: Point[]): string {
  return centres.map((centre) => placedAt(centre, 0, stick(size, colour))).join("");
}

/** A W above an M. */
function eight(): string {
  const leaning = stick([18, 54], GREEN);
  const half = sticks(SLIM, GREEN, ...grid([-49, 49], [-32]));
  const slopes = placedAt([-20, -32], 31, leaning) + placedAt([20, -32], -31, leaning);
  return [0, 180].map((degrees) => placedAt([64, 64], degrees, half, slopes)).join("");
}

const TWO_ROWS = [32, 96];
const THREE_ROWS = [22, 64, 106];

/** From one to nine. */
export const BAMBOOS: readonly string[] = [
  bird(),
  sticks(LARGE, BLUE, [64, 32]) + sticks(LARGE, GREEN, [64, 96]),
  sticks(LARGE, BLUE, [64, 32]) + sticks(LARGE, GREEN, ...grid([34, 94], [96])),
  sticks(LARGE, BLUE, [39, 32], [89, 96]) + sticks(LARGE, GREEN, [89, 32], [39, 96]),
  sticks(MEDIUM, GREEN, [22, 32], [106, 96]) + sticks(MEDIUM, BLUE, [106, 32], [22, 96]) + sticks(LARGE, RED, [64, 64]),
  sticks(MEDIUM, GREEN, ...grid([30, 64, 98], TWO_ROWS)),
  sticks(SHORT, RED, [64, 22]) +
    sticks(SHORT, GREEN, ...grid([28, 100], [64, 106])) +
    sticks(SHORT, BLUE, ...grid([64], [64, 106])),
  eight(),
  sticks(SHORT, GREEN, ...grid([18, 110], THREE_ROWS)) + sticks(SHORT, RED, ...grid([64], THREE_ROWS)),
];
