// Easy: a skipping tune in G, zhi mode, handed from zheng to flute to pipa and back to the flute.
import type { Piece } from "./piece.ts";

export const easy: Piece = {
  do: 72,
  home: "5",
  beatsPerMinute: 96,
  beatsPerBar: 4,
  sections: [
    {
      lead: "zheng",
      melody: [
        "5,5, 1 2-32 1 | 25 32 /3 - | 22 5 3-21 6, | 16, 5,6, /2 -",
        "5,5, 1 2-32 1 | 25 65 ^3 2 | 13 21 6,-12 6, | ~5, - - 0",
      ],
      roots: "5 1 2 5 5 1 6 5",
      figure: "a c b c | a c bc d",
    },
    {
      lead: "flute",
      melody: ["/5 - 65 35 | 6 -1' ^6 5 | 3 -5 21 23 | /5 - - 0", "6 1' 2'1' 65 | ^3 -5 6 53 | 2 35 ^1 6,1 | 2 - - 0"],
      roots: "1 6 1 5 6 1 2 5",
      figure: "ab cd e c | ab cd ed cb",
      pulse: "d 0 0 0",
    },
    {
      lead: "pipa",
      melody: [
        "55 05 32 3 | 22 02 16, 1 | 6,1 23 5 35 | ~6 - 53 2",
        "66 06 53 5 | 33 03 21 2 | 35 32 12 6,1 | ~2 - - 0",
      ],
      roots: "1 2 6 2 6 1 6 5",
      figure: "a 0c b 0c | a 0c bc dc",
      pulse: "d 0 0 t",
    },
    {
      lead: "flute",
      melody: [
        "5,5, 1 2-32 1 | 25 32 /3 - | 22 5 6-1'6 5 | 35 61' /2' -",
        "1' 65 6-53 2 | 25 65 ^3 2 | 13 21 ^6, 16, | 5, - - 0",
      ],
      roots: "5 1 2 5 6 1 6 5",
      figure: "ac ec bc ec | ac ec bc de",
      pulse: "d 0 0d 0",
    },
  ],
  layers: { blocks: "t T tt T | t T 0t TT", drums: "D 0d d 0 | D 0d d dd", pipa: "e-ed c-de f-fe d-cd" },
};
