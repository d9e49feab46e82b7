// Marathon: a driving riff in A, yu mode, grouped three, three and two over a bass that never rests.
import type { Piece } from "./piece.ts";

export const marathon: Piece = {
  do: 72,
  home: "6",
  beatsPerMinute: 144,
  beatsPerBar: 4,
  sections: [
    {
      lead: "pipa",
      melody: [
        "6,0 06, 10 26, | 06, 32 16, 5, | 6,0 06, 10 23 | 05 32 ~3 -",
        "6,0 06, 10 26, | 06, 53 21 2 | 30 02 10 5,1 | ~6, - - 0",
      ],
      roots: "6 6 6 1 6 2 5 6",
      figure: "aa ba ab ac",
      pulse: "d 0d 0 t",
    },
    {
      lead: "flute",
      melody: ["/3 -5 - 6 | - 53 5 6 | /1' -6 - 5 | 3 - - 0", "/2 -3 - 5 | - 32 3 5 | ^6 -1' - 2' | 1'6 5 /6 -"],
      roots: "6 6 1 1 2 5 2 5",
      figure: "ac ba cb ac",
      pulse: "d 0 d t",
    },
    {
      lead: "zheng",
      melody: [
        "63 36 33 53 | 52 25 22 32 | 31 13 11 21 | 6,1 23 /5 -",
        "63 36 33 1'6 | 52 25 22 65 | 35 61' 2'1' 65 | ~3 - 23 56",
      ],
      roots: "6 5 1 5 6 5 2 3",
      figure: "a 0a 0 b",
      pulse: "0 t 0d t",
    },
    {
      lead: "pipa",
      melody: [
        "60 06 1'0 2'6 | 06 53 56 1' | 50 05 60 1'5 | 05 32 ~3 -",
        "20 02 30 52 | 03 56 ~1' - | 65 35 32 15, | 6, 06, 6, 0",
      ],
      roots: "6 1 5 1 2 1 5 6",
      figure: "aa ba ab ac | aa ba bc dc",
      pulse: "d 0d 0 t",
    },
  ],
  layers: { blocks: "tT Tt TT tT", drums: "D 0D 0 Dd | D 0D 0d dddd", pipa: "0e fe 0f ed | 0e fe dede fe" },
};
