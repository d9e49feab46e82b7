// Mist: five beats to the bar in C sharp, jue mode, whose home note has no fifth to stand on.
import type { Piece } from "./piece.ts";

export const mist: Piece = {
  do: 69,
  home: "3",
  beatsPerMinute: 72,
  beatsPerBar: 5,
  sections: [
    {
      lead: "flute",
      melody: [
        "/3 - 5 ^3 - | /1' - -6 53 0 | /3 - 6 ^5 - | ^2 - - 3 0",
        "/6 - 3' ^2' - | 1' -2' 6 /1' 0 | 5 /6 - ^2 - | /3 - - - 0",
      ],
      roots: "3 6 3 2 6 2 5 3",
      figure: "a 0d c 0e d | a 0d c 0b c",
    },
    {
      lead: "pipa",
      melody: [
        "~3' - 0 2'3' 6 | ~1' - 0 61' 3 | /5 03 /6 03 /2' | ~1' - - ~6 -",
        "~2' - 0 1'2' 5 | ~6 - 0 56 2 | /3 01 /2 06, /5 | ~3 - - - 0",
      ],
      roots: "6 3 2 6 5 2 6 3",
      figure: "a c 0e b 0d",
      pulse: "d 0 0 0t 0 | 0 0 0 d 0",
    },
  ],
  layers: { blocks: "t 0T 0 T 0T", drums: "D 0 0d D 0d", pipa: "0e df e 0d ce" },
};
