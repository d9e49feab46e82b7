// The nine faces of the dots suit, in their traditional layouts and colours.

import { BLUE, GOLD, GREEN, IVORY, RED } from "../palette.ts";
import { blade, grid, rosette } from "../shapes.ts";
import { disc, type Point } from "../svg.ts";

/** Below this radius a coin's petals would blur into a pale smudge. */
const LEAST_PETALLED_RADIUS = 22;

function coin(centre: Point, radius: number, colour: string): string {
  const ring = (share: number, fill: string): string => disc(centre, share * radius, fill);
  if (radius < LEAST_PETALLED_RADIUS) return ring(1, colour) + ring(0.6, IVORY) + ring(0.46, colour);
  const petals = rosette(centre, 6, disc([0, -0.4 * radius], 0.2 * radius, colour));
  return ring(1, colour) + ring(0.68, IVORY) + petals + ring(0.35, colour) + ring(0.15, IVORY);
}

function coins(radius: number, colour: string, ...centres: Point[]): string {
  return centres.map((centre) => coin(centre, radius, colour)).join("");
}

function medallion(): string {
  const centre: Point = [64, 64];
  return [
    rosette(centre, 16, disc([0, -50], 11, GREEN)),
    disc(centre, 53, GREEN),
    rosette(centre, 16, disc([0, -52], 3, IVORY)),
    disc(centre, 45, IVORY),
    disc(centre, 41, BLUE),
    rosette(centre, 12, blade([0, -19], [0, -39], 8, 0, IVORY)),
    disc(centre, 24, IVORY),
    disc(centre, 21, RED),
    rosette(centre, 4, blade([0, 0], [0, -17], 8, 0, GOLD), 45),
  ].join("");
}

/** From one to nine. */
export const DOTS: readonly string[] = [
  medallion(),
  coins(29, GREEN, [64, 32]) + coins(29, BLUE, [64, 96]),
  coins(24, BLUE, [27, 27]) + coins(24, RED, [64, 64]) + coins(24, GREEN, [101, 101]),
  coins(26, BLUE, [34, 34], [94, 94]) + coins(26, GREEN, [94, 34], [34, 94]),
  coins(22, BLUE, [27, 27], [101, 101]) + coins(22, GREEN, [101, 27], [27, 101]) + coins(23, RED, [64, 64]),
  coins(18.5, GREEN, ...grid([43, 85], [20])) + coins(18.5, RED, ...grid([43, 85], [69, 108])),
  coins(16, GREEN, [24, 18], [64, 30], [104, 42]) + coins(16, RED, ...grid([44, 84], [77, 111])),
  coins(15, BLUE, ...grid([45, 83], [16, 48, 80, 112])),
  [BLUE, RED, GREEN].map((colour, row) => coins(19, colour, ...grid([23, 64, 105], [23 + 41 * row]))).join(""),
];
