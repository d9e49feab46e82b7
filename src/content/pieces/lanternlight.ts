// Lanternlight: a hushed cradle song in D, yu mode, low on the flute over a rocking zheng.
import type { Piece } from "./piece.ts";

export const lanternlight: Piece = {
  do: 65,
  home: "6",
  beatsPerMinute: 63,
  beatsPerBar: 4,
  sections: [
    {
      lead: "flute",
      melody: ["30 21 30 65 | ^5 3 - 0 | 20 16, 20 53 | ^3 1 - 0", "6, -1 3 5 | /6 - 53 2 | 3 -2 1 5, | 6, - - 0"],
      roots: "6 1 2 1 6 2 5 6",
      figure: "a cd b ce",
    },
    {
      lead: "zheng",
      melody: ["6 -5 6 1' | ^6 3 - - | 5 -3 5 2' | ^1' 5 - -", "3 -5 6 1' | /2' - 1'6 5 | 3 -5 ^2 1 | 6, - - -"],
      roots: "6 6 5 1 6 2 1 6",
      figure: "a 0b c b | a b 0c d",
    },
  ],
  layers: { blocks: "0 t 0 tT", drums: "D 0 0 d | D 0 0d d", pipa: "0c d 0e d" },
};
