// The 连连看 of the main menu: gold brush writing on a dry sweep of vermilion, with a seal.
import { BRUSH, boldGlyph, glyphOutline } from "./glyphs.ts";
import { blade, placedAt } from "./shapes.ts";
import { element, svgDocument, transformed } from "./svg.ts";

const WIDTH = 1800;
const HEIGHT = 760;
const BRISTLES = 46;
const SHADOW = "#3d0b14";
const CREAM = "#fff3cf";

/** `line` runs from the first colour to the last, in the logo's units. */
function gradient(id: string, line: Readonly<Record<string, number>>, colours: readonly string[]): string {
  const stops = colours.map((colour, i) => element("stop", { offset: i / (colours.length - 1), "stop-color": colour }));
  return element("linearGradient", { id, gradientUnits: "userSpaceOnUse", ...line }, ...stops);
}

/** Looks random between 0 and 1, but is the same in every build. */
function scatter(index: number, step: number): number {
  return (index * index * step) % 1;
}

/** Bristles overlap where the brush lands, on the left, and part as it runs dry. */
function sweep(): string {
  const bristles = Array.from({ length: BRISTLES }, (_, i) => {
    const across = (2 * i) / (BRISTLES - 1) - 1;
    const start = 10 + 150 * across ** 2 + 70 * scatter(i, 0.618);
    const end = 1790 - 240 * across ** 2 - 300 * scatter(i, 0.414);
    const width = 4 + (8 + 30 * scatter(i, 0.732)) * (1 - across ** 2);
    return blade([start, 490 + 200 * across], [end, 350 + 200 * across], width, -36 + 26 * across, "url(#vermilion)");
  });
  return bristles.join("");
}

/** It is drawn at half size and enlarged, because shorter numbers make the first download smaller. */
function writing(): string {
  const d = [
    glyphOutline(BRUSH, "连", [55, 35, 270, 285]),
    glyphOutline(BRUSH, "连", [327.5, 70, 225, 240]),
    glyphOutline(BRUSH, "看", [545, 15, 285, 330]),
  ].join("");
  const layer = (paint: string, weight: number, y: number): string =>
    element("use", { href: "#writing", y, fill: paint, stroke: paint, "stroke-width": weight });
  return transformed(
    "scale(2)",
    element("defs", {}, element("path", { id: "writing", d, "stroke-linejoin": "round" })),
    layer(SHADOW, 10, 7),
    layer(SHADOW, 9, 0),
    layer("#b8651b", 0, 3),
    layer("url(#gold)", 0, 0),
  );
}

/** 乐 is joy. */
function seal(): string {
  const square = (half: number): Readonly<Record<string, number>> => ({
    x: -half,
    y: -half,
    width: 2 * half,
    height: 2 * half,
  });
  return placedAt(
    [1660, 630],
    5,
    element("rect", { ...square(78), rx: 18, fill: "#c9281c" }),
    element("rect", { ...square(65), rx: 9, fill: "none", stroke: CREAM, "stroke-width": 5 }),
    boldGlyph(BRUSH, "乐", [-46, -50, 92, 100], CREAM, 3),
  );
}

export function logo(): string {
  const gold = gradient("gold", { x1: 0, y1: 30, x2: 0, y2: 345 }, ["#fffbe6", "#ffe08a", "#f7a935"]);
  const vermilion = gradient("vermilion", { x1: 0, y1: 0, x2: WIDTH, y2: 0 }, ["#a3151f", "#cf2a1f", "#ee5a26"]);
  return svgDocument(WIDTH, HEIGHT, 0, gold + vermilion + sweep() + writing() + seal());
}
