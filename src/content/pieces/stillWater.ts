// Still water: F sharp, shang mode. Each held note spreads in rings, over chords that have no third.
import type { Piece } from "./piece.ts";

export const stillWater: Piece = {
  do: 64,
  home: "2",
  beatsPerMinute: 48,
  beatsPerBar: 2,
  sections: [
    {
      lead: "zheng",
      melody: ["/2' - | 5' -2' | /6' - | 5' -", "/1' - | 2' -6 | /5' -3' | 2' -"],
      roots: "2 5 2 5 6 2 5 2",
      figure: "a-c e-d | a-d c-b",
    },
    {
      lead: "flute",
      melody: ["/6 - | 2' -1' | /5' - | 6' -0", "^5' - | 2' -6 | /1' -5 | 2' -0"],
      roots: "2 2 5 2 5 6 5 2",
      figure: "ad fd | ac ec",
    },
  ],
  layers: { blocks: "t 0T", drums: "D 0-d", pipa: "0fe 0ed" },
};
