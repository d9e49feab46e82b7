// The bonus faces: the four noble plants and two seasons, each a small painting with its name in a corner.
import { boldGlyph, SERIF } from "../glyphs.ts";
import { BLUE, GOLD, GREEN, INK, IVORY, PINK, PURPLE, RED } from "../palette.ts";
import { blade, placedAt, rosette } from "../shapes.ts";
import { disc, element, filled, type Point, stroked, transformed } from "../svg.ts";

const BARK = "#43291c";
const RUST = "#d9620f";

function caption(character: string, [left, top]: Point, colour: string): string {
  return boldGlyph(SERIF, character, [left, top, 40, 40], colour, 1.2);
}

function edged(d: string, fill: string, stroke: string): string {
  return element("path", { d, fill, stroke, "stroke-width": 2, "stroke-linejoin": "round" });
}

function plumBlossom(centre: Point, radius: number, degrees: number): string {
  const petals = (share: number, fill: string): string =>
    rosette(centre, 5, disc([0, -0.57 * radius], share * radius, fill), degrees);
  const stamens = rosette(centre, 5, blade([0, 0], [0, -0.62 * radius], 0.16 * radius, 0, IVORY), degrees);
  return petals(0.45, RED) + petals(0.36, PINK) + stamens + disc(centre, 0.2 * radius, GOLD);
}

export const PLUM: string = [
  filled("M2 112L30 96L44 72L76 58L92 30L116 8L98 34L84 65L52 81L40 104L8 127Z", BARK),
  stroked("M40 96L76 106L116 100M82 60L112 68", BARK, 5),
  disc([118, 99], 6, RED),
  disc([114, 68], 6, RED),
  plumBlossom([42, 76], 27, 10),
  plumBlossom([92, 34], 25, -20),
  plumBlossom([87, 102], 20, 30),
  caption("梅", [4, 3], BLUE),
].join("");

function orchidBloom(centre: Point, degrees: number, scale: number): string {
  const petals = rosette([0, 0], 5, blade([0, 4], [0, -28], 14, 1.5, PURPLE));
  return placedAt(centre, degrees, transformed(`scale(${scale})`, petals, disc([0, 0], 5.5, GOLD)));
}

export const ORCHID: string = [
  blade([56, 126], [2, 70], 9, 11, GREEN),
  blade([58, 126], [126, 56], 10, 17, GREEN),
  blade([60, 126], [126, 112], 9, -13, GREEN),
  blade([56, 126], [4, 114], 8, 9, GREEN),
  stroked("M58 124Q54 70 34 34M57 112Q60 86 74 70", GREEN, 4),
  orchidBloom([34, 34], -12, 1.2),
  orchidBloom([74, 68], 20, 0.95),
  caption("蘭", [84, 3], RED),
].join("");

function chrysanthemumHead(centre: Point): string {
  const petal = (length: number, width: number): string =>
    edged(`M0 0L${-width} ${width - length}a${width} ${width} 0 0 1 ${2 * width} 0Z`, GOLD, RUST);
  return rosette(centre, 16, petal(43, 6.5)) + rosette(centre, 12, petal(28, 5.5), 15) + disc(centre, 9, RED);
}

export const CHRYSANTHEMUM: string = [
  stroked("M76 80Q72 108 60 124", GREEN, 6),
  ...[-24, 0, 24].map((degrees) => placedAt([66, 114], degrees + 20, blade([0, 0], [-52, 0], 14, 0, GREEN))),
  ...[-20, 8].map((degrees) => placedAt([68, 114], degrees, blade([0, 0], [52, 0], 14, 0, GREEN))),
  chrysanthemumHead([82, 60]),
  caption("菊", [2, 1], BLUE),
].join("");

function bambooSpray(from: Point, angles: readonly number[], length: number): string {
  return angles.map((degrees) => placedAt(from, degrees, blade([0, 0], [length, 0], 11, -2, GREEN))).join("");
}

export const BAMBOO: string = [
  element("path", { d: "M25 126l2-34m0-5l4-38m1-5l7-41", fill: "none", stroke: GREEN, "stroke-width": 15 }),
  stroked("M17 89q10 3 21 1M21 45q10 4 21 3", INK, 4),
  stroked("M40 46L66 26M36 88L60 68", GREEN, 3.5),
  bambooSpray([64, 26], [-22, 10, 42], 60),
  bambooSpray([56, 68], [-8, 78], 48),
  bambooSpray([56, 68], [40], 34),
  bambooSpray([24, 48], [118], 42),
  caption("竹", [84, 84], RED),
].join("");

function lotusFlower(base: Point): string {
  const petal = edged("M0 0C-22-14-17-40 0-56C17-40 22-14 0 0Z", PINK, IVORY) + blade([0, -30], [0, -55], 7, 0, RED);
  return [-76, 76, -40, 40, 0].map((degrees) => placedAt(base, degrees, petal)).join("");
}

export const SUMMER: string = [
  stroked("M8 121q9-7 18 0t18 0t18 0t18 0t18 0t18 0", BLUE, 6),
  element("ellipse", { cx: 68, cy: 97, rx: 50, ry: 14, fill: GREEN }),
  stroked("M68 92L32 100M68 92L54 106M68 92L82 106M68 92L104 100", IVORY, 1.6),
  lotusFlower([68, 88]),
  caption("夏", [2, 2], BLUE),
].join("");

/** The right half of a five-lobed leaf whose stalk joins it at the origin. */
const MAPLE_HALF = "M-.4 4V-67L0-68Q3-57 8-50L17-54L13-28L27-41L30-33L48-38L42-20L49-15L27 0L33 12Q14 10 0 4Z";

function mapleLeaf(centre: Point, degrees: number): string {
  const tips: Point[] = [
    [0, -52],
    [36, -28],
    [22, 6],
  ];
  const veins = tips.map((tip) => blade([0, 0], tip, 2.6, 0, GOLD));
  const halves = [1, -1].map((side) => transformed(`scale(${side} 1)`, filled(MAPLE_HALF, RED), ...veins));
  return placedAt(centre, degrees, stroked("M0 2q0 14 5 25", BARK, 4.5), ...halves);
}

export const AUTUMN: string = [disc([38, 37], 34, GOLD), mapleLeaf([70, 100], -12), caption("秋", [86, 2], BLUE)].join(
  "",
);
