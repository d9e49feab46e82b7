// The bird that stands for the one of bamboo: a peacock on a cane.

import { BLUE, GOLD, GREEN, INK, IVORY, RED } from "../palette.ts";
import { blade } from "../shapes.ts";
import { disc, element, filled, stroked } from "../svg.ts";

const BODY =
  "M19 27C19 14 38 10 44 22C47 29 46 35 55 41C68 48 80 60 86 79C70 88 42 88 28 74C15 61 18 50 23 42C26 36 19 34 19 27Z";
const BREAST = "M23 42C18 50 15 61 28 74C36 82 48 85 60 85C42 77 31 64 33 43Q28 45 23 42Z";
const WING = "M42 47C58 40 80 56 96 86C70 86 36 74 42 47Z";
const PLUME = "M0 0C-2-20-10-32-10-46C-10-62 10-62 10-46C10-32 2-20 0 0Z";

/** A line of bare tile round a shape parts it from those behind. */
function parted(d: string, fill: string): string {
  return element("path", { d, fill, stroke: IVORY, "stroke-width": 2, "stroke-linejoin": "round" });
}

function tail(): string {
  const plume = parted(PLUME, GREEN) + disc([0, -46], 6.2, GOLD) + disc([0, -45], 3.8, BLUE);
  const spread = [
    [-3, 1.2],
    [22, 1.3],
    [47, 1.12],
    [73, 0.94],
  ];
  return spread
    .map(([degrees, scale]) =>
      element("g", { transform: `translate(72 76) rotate(${degrees}) scale(${scale})` }, plume),
    )
    .join("");
}

function perch(): string {
  return [
    stroked("M47 82l-3 22M60 82l-1 22", RED, 4.5),
    element("path", { d: "M6 108h26m3 0h34m3 0h30", stroke: GREEN, "stroke-width": 10 }),
    stroked("M39 104h10M54 104h10", RED, 4.5),
    blade([98, 108], [126, 94], 9, -3, GREEN),
    blade([98, 108], [124, 124], 9, -2, GREEN),
    blade([34, 110], [12, 127], 8, -2, GREEN),
  ].join("");
}

export function bird(): string {
  return [
    tail(),
    perch(),
    blade([29, 18], [38, 1], 7, -2, RED),
    blade([32, 18], [51, 6], 7, -2, RED),
    parted(BODY, GREEN),
    filled("M22 21L3 29L23 32Q25 27 22 21Z", GOLD),
    parted(BREAST, RED),
    parted(WING, BLUE),
    stroked("M52 54Q66 58 78 73M51 63Q59 71 70 76", IVORY, 2.2),
    disc([31, 25], 5, IVORY),
    disc([30.5, 25], 2.8, INK),
  ].join("");
}
