// Sets characters on a seal: in columns from the right, each stretched to fill its place, as seal cutters do.
import type { Font } from "fontkit";
import { type Box, BRUSH, boldGlyph, HAIRLINE, SERIF } from "../glyphs.ts";
import type { Motif } from "./carve.ts";

/** A font, and the width of the edge that is added to its strokes. */
export type Hand = readonly [font: Font, weight: number];

/** A light font under a thick edge has strokes of one width, like those of a Han dynasty seal. */
export const EVEN: Hand = [HAIRLINE, 4.6];
export const WIRE: Hand = [HAIRLINE, 2.8];
export const PRINTED: Hand = [SERIF, 1.6];
export const BRUSHED: Hand = [BRUSH, 1];

/** The space between two characters. */
const GAP = 9;

/** `columns` has a space between one column and the next, which stands to its left. */
export function inscription(columns: string, [font, weight]: Hand, [left, top, width, height]: Box): Motif {
  const texts = columns.split(" ").reverse();
  const across = (width + GAP) / texts.length;
  return (line) =>
    texts
      .flatMap((text, column) => {
        const down = (height + GAP) / text.length;
        return [...text].map((character, row) => {
          // 一 is a single stroke, which would fill its whole place.
          const tall = character === "一" ? 0.13 * down : down - GAP;
          const box: Box = [left + column * across, top + row * down + (down - GAP - tall) / 2, across - GAP, tall];
          return boldGlyph(font, character, box, line, weight);
        });
      })
      .join("");
}

/** A box in the middle of the stone, or `lower` units below it. */
export function centred(width: number, height = width, lower = 0): Box {
  return [100 - width / 2, 100 - height / 2 + lower, width, height];
}

export function together(...motifs: Motif[]): Motif {
  return (line, ground) => motifs.map((motif) => motif(line, ground)).join("");
}

/** For the red half of a seal that is cut half in relief. */
export function reversed(motif: Motif): Motif {
  return (line, ground) => motif(ground, line);
}
