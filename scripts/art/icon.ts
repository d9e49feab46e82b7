// The favicon: a red 连 on an ivory tile with a jade back.
import { BRUSH, boldGlyph } from "./glyphs.ts";
import { IVORY, JADE, RED } from "./palette.ts";
import { element, svgDocument } from "./svg.ts";

const SIDE = 512;

export function icon(): string {
  const back = element("rect", { width: SIDE, height: SIDE, rx: 96, fill: JADE });
  const front = element("rect", { x: 16, y: 16, width: 480, height: 432, rx: 80, fill: IVORY });
  return svgDocument(SIDE, SIDE, 0, back + front + boldGlyph(BRUSH, "连", [66, 52, 384, 360], RED, 16));
}
