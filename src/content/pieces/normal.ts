// Normal: a travelling song in E, yu mode, whose long-short-long rhythm leans over the beat.
import type { Piece } from "./piece.ts";

export const normal: Piece = {
  do: 67,
  home: "6",
  beatsPerMinute: 112,
  beatsPerBar: 4,
  sections: [
    {
      lead: "pipa",
      melody: [
        "6 -3 -5 6 | 1'6 53 ~5 - | 6 -3 -5 61' | ~2' - 1'2' 3'",
        "2' -6 -1' 2' | 3'2' 1'6 ~5 - | 35 61' 5-65 35 | ~6 - - 0",
      ],
      roots: "6 1 6 2 2 1 5 6",
      figure: "a -c -b c | a -c -b cd",
      pulse: "d 0 0 0",
    },
    {
      lead: "flute",
      melody: [
        "/3' - - 2'3' | 5' -3' ^2' 1' | 2' - -3' 1'6 | 5 - - 35",
        "/6 - 1' 2' | 3' -5' ^6' 5'3' | 2' 3'2' 1' 61' | /2' - - 0",
      ],
      roots: "1 3 2 5 6 1 2 5",
      figure: "ab cd ed cb",
      pulse: "d 0 0d 0",
    },
    {
      lead: "zheng",
      melody: [
        "3'2'1'6 1' 2'1'65 6 | 35 61' /3' - | 2'1'65 6 1'653 5 | 23 56 /2' -",
        "61' 2'3' /5' 3' | 56 1'2' /3' 1' | 2'3' 1'2' 61' 56 | ~3 - 2356 1'2'3'5'",
      ],
      roots: "6 1 2 5 6 1 2 5",
      figure: "a 0b c 0b",
      pulse: "d 0 0 t",
    },
    {
      lead: "flute",
      melody: [
        "/6' -3' -5' 6' | 5'3' 2'1' /2' - | 6 -3 -5 61' | ^2' - 1'2' 3'",
        "/5' -2' -3' 5' | 3'2' 1'6 ^5 - | 35 61' ^2' 1'5 | 6 - - 0",
      ],
      roots: "6 5 6 2 5 1 5 6",
      figure: "ac ea ce dc | ac ea cd ef",
      pulse: "d 0d 0 t",
    },
  ],
  layers: { blocks: "tT 0T tT 0T | tT 0T tt T-TT", drums: "D 0D 0d d | D 0D 0d dddd", pipa: "fede cede fede cdef" },
};
