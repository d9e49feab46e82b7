// Blossom: a spring morning in E flat, gong mode. The zheng wakes, and the flute answers like a bird.
import type { Piece } from "./piece.ts";

export const blossom: Piece = {
  do: 75,
  home: "1",
  beatsPerMinute: 84,
  beatsPerBar: 4,
  sections: [
    {
      lead: "zheng",
      melody: [
        "05, 6,1 /3 - | 21 23 ^1 6, | 05, 6,1 /5 3 | ^2 - - 0",
        "03 56 /1' 6 | 53 56 ^3 2 | 16, 13 2 5, | 1 - - 0",
      ],
      roots: "1 6 1 5 6 1 2 1",
      figure: "a bc d c | a bc e d",
    },
    {
      lead: "flute",
      melody: [
        "^50 ^50 6-53 5 | ^30 ^30 5-32 3 | 23 56 /1' 65 | 6 - - 0",
        "^1'0 ^1'0 2'-1'6 1' | 65 35 /6 - | 53 21 6, 13 | 2 - - 0",
      ],
      roots: "1 6 2 6 1 6 6 5",
      figure: "ac d ec d",
      pulse: "0 0 t 0 | 0 0 0 t",
    },
    {
      lead: "flute",
      melody: [
        "05, 6,1 /3 - | 21 23 ^5 6 | 03 56 /1' 2' | ^6 - - 0",
        "1'6 56 ^3 - | 53 23 ^6, - | 5,6, 13 ^2 -3 | 1 - - 0",
      ],
      roots: "1 5 6 2 1 6 5 1",
      figure: "ab cd ec dc | ab cd fe dc",
      pulse: "d 0 0 0 | 0 0 0 0",
    },
  ],
  layers: { blocks: "t 0T t TT", drums: "D 0 d 0d | D 0 dd d", pipa: "0e fe 0d ed" },
};
