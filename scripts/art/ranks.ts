// The emblems of the computer's ranks: ten lights, each brighter than the one before. They are drawn for a dark ground.
import type { Rank } from "../../src/model/ranks.ts";
import { IVORY, JADE } from "./palette.ts";
import { blade, rosette } from "./shapes.ts";
import { disc, faded, filled, glowGradient, oval, type Point, stroked, svgDocument, transformed } from "./svg.ts";

const CENTRE: Point = [50, 50];
const AMBER = "#ff9938";
const LIGHT = "#ffcd6b";
const WHITE_HEAT = "#fff6d0";
const CINNABAR = "#e0412e";
const BRONZE = "#b9803f";

function halo(centre: Point, radius: number): string {
  return disc(centre, radius, "url(#halo)");
}

/** It stands on the point, and is 30 units tall at a scale of 1. */
function flame([x, y]: Point, scale: number): string {
  return transformed(
    `translate(${x} ${y}) scale(${scale})`,
    filled("M0 0C-14-2-11-16-4-21-1-24 1-26 1-30 12-20 15-2 0 0Z", AMBER),
    filled("M0-1C-7-3-5-11 0-17 5-11 7-3 0-1Z", WHITE_HEAT),
  );
}

const firefly = [
  halo([40, 66], 30),
  faded(0.75, blade([57, 42], [14, 36], 17, 2, "#cfeee6"), blade([57, 42], [76, 82], 17, -2, "#cfeee6")),
  blade([58, 40], [30, 80], 21, 0, "#e4ff8a"),
  stroked("M52 49 60 38", "#3f9c80", 15),
  disc([64, 31], 7, CINNABAR),
  stroked("M64 25Q62 14 53 13M70 29Q80 26 84 33", IVORY, 2.5),
];

const incense = [
  halo([50, 38], 22),
  faded(0.85, stroked("M50 32C36 24 64 20 52 8", IVORY, 3)),
  stroked("M50 66V40M41 66 36 46M59 66 64 46", "#d98a6a", 3),
  ...(
    [
      [50, 38],
      [36, 45],
      [64, 45],
    ] as const
  ).map((tip) => disc(tip, 3.4, LIGHT)),
  stroked("M37 82 34 91M63 82 66 91", BRONZE, 5),
  filled("M26 66H74C76 92 24 92 26 66Z", BRONZE),
  stroked("M24 66H76", LIGHT, 5),
];

const candle = [
  halo([50, 28], 28),
  filled("M38 46H62V84H38Z", CINNABAR),
  filled("M38 44H62V52Q58 58 55 52V60Q51 66 48 60V52Q42 56 38 50Z", "#ff8a6e"),
  filled("M24 82H76Q72 92 50 92T24 82Z", BRONZE),
  flame([50, 42], 1.1),
];

const oilLamp = [
  halo([50, 34], 34),
  flame([50, 50], 1.35),
  filled("M45 62H55L57 80 70 90H30L43 80Z", JADE),
  filled("M16 50H84Q76 68 50 68T16 50Z", "#45c49a"),
  stroked("M16 50H84M30 90H70", LIGHT, 4),
];

const lantern = [
  halo([50, 46], 50),
  stroked("M50 6V20M50 72V94M44 82V92M56 82V92", LIGHT, 3),
  oval([50, 46], 33, 26, CINNABAR),
  oval([50, 46], 21, 26, "#f5702e"),
  oval([50, 46], 8, 26, "#ffb04e"),
  stroked("M38 20H62M38 72H62", LIGHT, 7),
];

const torch = [
  halo([50, 36], 42),
  filled("M42 60H58L54 96H46Z", BRONZE),
  filled(
    "M50 58C22 56 24 34 31 22 33 30 37 31 39 31 38 18 46 10 55 3 54 16 64 20 66 31 70 29 71 25 71 22 80 38 76 56 50 58Z",
    "#f5582e",
  ),
  flame([50, 57], 1.35),
  filled("M33 55H67L61 69H39Z", LIGHT),
];

const firework = [
  halo(CENTRE, 50),
  rosette(CENTRE, 8, blade([0, -8], [0, -40], 9, 0, LIGHT) + disc([0, -44], 3, WHITE_HEAT)),
  rosette(CENTRE, 8, blade([0, -16], [0, -34], 6, 0, "#ff7f9e") + disc([0, -39], 2.2, "#7ff0d0"), 22.5),
  disc(CENTRE, 5, WHITE_HEAT),
];

const star = [
  halo(CENTRE, 50),
  rosette(CENTRE, 4, filled("M-9 0 0-30 9 0Z", "#8fc8ff"), 45),
  rosette(CENTRE, 4, filled("M0 0-10-10 0-47Z", WHITE_HEAT) + filled("M0 0 10-10 0-47Z", LIGHT)),
];

const moon = [
  halo(CENTRE, 50),
  disc([50, 47], 33, WHITE_HEAT),
  faded(0.45, disc([39, 36], 7, LIGHT), disc([62, 44], 9, LIGHT), disc([53, 25], 3.5, LIGHT)),
  stroked("M14 68H52M30 77H76M62 68H70", "#8fb4e8", 8),
];

const sun = [
  halo(CENTRE, 50),
  rosette(CENTRE, 12, blade([0, -18], [0, -49], 12, 3, LIGHT)),
  disc(CENTRE, 28, "#f5582e"),
  disc(CENTRE, 22, AMBER),
  disc(CENTRE, 14, "#ffe39a"),
];

const EMBLEMS = [firefly, incense, candle, oilLamp, lantern, torch, firework, star, moon, sun];

export function rankEmblem(rank: Rank): string {
  return svgDocument(100, 100, 1, glowGradient("halo", LIGHT, 0.7) + EMBLEMS[rank - 1].join(""));
}
