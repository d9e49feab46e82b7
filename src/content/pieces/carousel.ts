// Carousel: a whirling waltz in A, gong mode, whose turns wind upwards and spin down again.
import type { Piece } from "./piece.ts";

export const carousel: Piece = {
  do: 69,
  home: "1",
  beatsPerMinute: 168,
  beatsPerBar: 3,
  sections: [
    {
      lead: "pipa",
      melody: ["1'2' 1'6 56 | 1' 3' 5 | 61' 65 35 | 6 2' 3", "56 53 23 | 56 1'2' 3'5' | 3' 2' 6 | ~2' - -"],
      roots: "1 1 6 6 5 1 2 5",
      figure: "a c d | b c d",
      pulse: "d 0 0 | 0 0 0",
    },
    {
      lead: "flute",
      melody: ["1'2' 1'6 56 | 1' 3' 5' | 3'5' 3'2' 1'2' | 3' 6' 3'", "5'3' 2'3' 2'1' | 2'1' 61' 65 | 6 3' 2' | 1' - 0"],
      roots: "1 1 6 6 5 2 5 1",
      figure: "a d e | b d e",
      pulse: "d 0 t",
    },
    {
      lead: "chime",
      melody: ["6 - 3' | - 2' - | 5 - 2' | - 1' 6", "3 - 1' | - 6 - | 23 56 1'2' | 3' 5' 2'"],
      roots: "6 2 5 1 6 2 5 5",
      figure: "ac ec dc",
      pulse: "0 t t",
    },
    {
      lead: "zheng",
      melody: [
        "5'3' 2'5' 3'2' | 3'2' 1'3' 2'1' | 2'1' 62' 1'6 | 1'6 51' 65",
        "35 63 56 | 56 1'5 61' | 61' 2'6 1'2' | ~3' - 2'",
      ],
      roots: "5 1 2 1 6 1 2 5",
      figure: "a b c",
      pulse: "d 0 0",
    },
    {
      lead: "flute",
      melody: ["1'2' 1'6 56 | 1' 3' 5' | /6' - 5'3' | /5' - 3'2'", "3'5' 3'2' 1'6 | 56 1'2' 3'5' | ^2' 6 2' | 1' - 0"],
      roots: "1 1 6 5 6 1 5 1",
      figure: "a ce d | b ce d",
      pulse: "d 0 t",
    },
  ],
  layers: { blocks: "0 T TT | t T T", drums: "D 0 d | D dd d", pipa: "0e fe de | fe dc de" },
};
