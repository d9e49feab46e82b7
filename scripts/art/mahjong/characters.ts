// The written faces: the characters suit, the winds and the dragons.
import { type Box, BRUSH, boldGlyph, SERIF } from "../glyphs.ts";
import { BLUE, GREEN, INK, RED } from "../palette.ts";
import { blade, placedAt } from "../shapes.ts";
import { element, stroked } from "../svg.ts";

// All nine share 萬, so the numeral gets the larger part. The strokes of 一, 二 and 三 lie at different heights, so
// that they differ by more than one line. Five is written 伍, as on most sets, which also parts it from 三.
const NUMERALS: readonly (readonly [numeral: string, box: Box])[] = [
  ["一", [12, 27, 104, 19]],
  ["二", [14, 12, 100, 47]],
  ["三", [14, 4, 100, 61]],
  ["四", [14, 10, 100, 51]],
  ["伍", [12, 4, 104, 61]],
  ["六", [16, 4, 96, 61]],
  ["七", [16, 4, 96, 60]],
  ["八", [8, 10, 112, 51]],
  ["九", [16, 4, 96, 60]],
];

const TEN_THOUSAND = boldGlyph(SERIF, "萬", [29, 70, 70, 56], RED, 1.6);

/** From one to nine. */
export const CHARACTERS: readonly string[] = NUMERALS.map(
  ([numeral, box]) => boldGlyph(BRUSH, numeral, box, INK, 3) + TEN_THOUSAND,
);

function wind(character: string): string {
  return boldGlyph(SERIF, character, [10, 8, 108, 112], INK, 4);
}

function emptyFrame(): string {
  const frame = (inset: number, width: number): string => {
    const box = { x: 18 + inset, y: 8 + inset, width: 92 - 2 * inset, height: 112 - 2 * inset, rx: 3 };
    return element("rect", { ...box, fill: "none", stroke: BLUE, "stroke-width": width });
  };
  const corners = [
    stroked("M32 38h8a8 8 0 0 0 8-8v-8M96 38h-8a8 8 0 0 1-8-8v-8", BLUE, 4),
    blade([33, 23], [43, 33], 6, 0, BLUE),
    blade([95, 23], [85, 33], 6, 0, BLUE),
  ].join("");
  return frame(0, 10) + frame(14, 4) + corners + placedAt([128, 128], 180, corners);
}

export const EAST: string = wind("東");
export const SOUTH: string = wind("南");
export const WEST: string = wind("西");
export const NORTH: string = wind("北");
export const RED_DRAGON: string = boldGlyph(SERIF, "中", [18, 5, 92, 118], RED, 6);
export const GREEN_DRAGON: string = boldGlyph(SERIF, "發", [6, 7, 116, 114], GREEN, 3);
export const WHITE_DRAGON: string = emptyFrame();
