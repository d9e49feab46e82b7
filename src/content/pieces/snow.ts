// Snow: single chimes falling in B, yu mode, with a wide space between them and the bass.
import type { Piece } from "./piece.ts";

export const snow: Piece = {
  do: 74,
  home: "6",
  beatsPerMinute: 54,
  beatsPerBar: 3,
  sections: [
    {
      lead: "chime",
      melody: ["3' 0 6 | 2' 01' 0 | 3 0 1' | 6 - 0", "3' 0 5 | 2' 06 0 | 1' 5 2 | 3 - 0"],
      roots: "6 2 1 6 1 2 5 6",
      figure: "a f 0e | a 0f e",
    },
    {
      lead: "chime",
      melody: ["6 3'2' 0 | 5 2'1' 0 | 3 1'6 5' | 3' - 0", "2' 0 5 | 1' 03 0 | 2 5 1' | 6 - 0"],
      roots: "6 5 1 6 5 1 2 6",
      figure: "a 0e f | a e 0f",
    },
  ],
  layers: { blocks: "t 0T 0T", drums: "D 0 0d", pipa: "0f e 0f" },
};
