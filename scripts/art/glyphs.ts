// Takes character outlines from the two OFL fonts, so that no picture needs a font at run time.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { element } from "./svg.ts";

export type Box = readonly [left: number, top: number, width: number, height: number];

function openFont(file: string): Font {
  return create(readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${file}.woff`))) as Font;
}

export const BRUSH: Font = openFont("ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal");
export const SERIF: Font = openFont("noto-serif-tc/files/noto-serif-tc-chinese-traditional-700-normal");
export const HAIRLINE: Font = openFont("noto-serif-tc/files/noto-serif-tc-chinese-traditional-200-normal");

/** Path data of a character, stretched so that its ink fills the box. */
export function glyphOutline(font: Font, character: string, [left, top, width, height]: Box): string {
  const codePoint = character.codePointAt(0) ?? 0;
  if (!font.hasGlyphForCodePoint(codePoint)) throw new Error(`${font.familyName} has no "${character}".`);
  const { path } = font.glyphForCodePoint(codePoint);
  const { minX, maxX, minY, maxY } = path.bbox;
  const scaleX = width / (maxX - minX);
  const scaleY = height / (maxY - minY);
  // A font's y axis points up.
  return path.transform(scaleX, 0, 0, -scaleY, left - minX * scaleX, top + maxY * scaleY).toSVG();
}

/** A character made bolder by an edge `weight` units wide, so that its hairlines survive at small sizes. */
export function boldGlyph(font: Font, character: string, box: Box, colour: string, weight: number): string {
  const edge = { stroke: colour, "stroke-width": weight, "stroke-linejoin": "round" };
  return element("path", { d: glyphOutline(font, character, box), fill: colour, ...edge });
}
