// The menu: an unhurried flute song in D, gong mode, with a zheng's answer between its two verses.
import type { Piece } from "./piece.ts";

export const menu: Piece = {
  do: 74,
  home: "1",
  beatsPerMinute: 76,
  beatsPerBar: 4,
  sections: [
    {
      lead: "flute",
      melody: ["/3 - -5 32 | 1 2 6,1 2 | 3 /6 5 -3 | 2 - - 0", "/3 - -5 61' | ^6 5 35 3 | 2 -3 ^6, 5,6, | 1 - - 0"],
      roots: "1 6 1 5 1 6 2 1",
      figure: "ab cd e - | ab cd e d | ab cd e c | ab cd ef ed",
    },
    {
      lead: "zheng",
      melody: [
        "6,1 23 /6 - | 56 53 ^2 - | 5,6, 12 /5 - | 35 32 ^1 6,",
        "23 56 /1' -6 | 56 1'2' ~6 - | 53 23 6, 1 | ~2 - - 0",
      ],
      roots: "6 2 5 6 2 6 2 5",
      figure: "a b c b | a b cd c | a b c b | a bc dcba bcde",
      pulse: "d 0 0 t | 0 0 0 t",
    },
    {
      lead: "flute",
      melody: ["/3 - -5 32 | 1 2 6,1 2 | 3 /6 5 61' | ^2' - - 1'6", "/1' - 65 3 | 5 -6 ^3 21 | 6, 3 ^2 -6, | 1 - - 0"],
      roots: "1 6 1 5 6 3 2 1",
      figure: "ab cd ed cb | ab cd ef ed | ab cd ed cb | ab cd ed cb",
      pulse: "d 0 0 0 | 0 0 t 0",
    },
  ],
  layers: { blocks: "t T tt T", drums: "D 0 0d d | D 0 d dd", pipa: "ce de fe de" },
};
