// Zen: slow breaths of flute and single zheng notes in F, gong mode, three beats to the bar.
import type { Piece } from "./piece.ts";

export const zen: Piece = {
  do: 65,
  home: "1",
  beatsPerMinute: 58,
  beatsPerBar: 3,
  sections: [
    {
      lead: "zheng",
      melody: ["5 /2' 1' | /6 - - | 3 /1' 65 | /2 - -", "5 /2' 3' | ^1' - 6 | 53 /6 2 | 1 - -"],
      roots: "1 6 6 5 1 6 2 1",
      figure: "a b c | a bc d",
    },
    {
      lead: "flute",
      melody: ["/6 - 1' | 2' - -3' | ^1' - 65 | 6 - 0", "/3' - 5' | ^2' - 1' | 6 -5 35 | 2 - 0"],
      roots: "6 2 1 6 1 5 6 5",
      figure: "ab c e | a c b",
    },
    {
      lead: "flute",
      melody: ["5 /2' 1' | 6 - 0 | 3 /1' 2'3' | ^2' - 0", "1' 6 5 | /3 - 56 | ^2 - 3 | 1 - 0"],
      roots: "1 6 6 5 6 1 5 1",
      figure: "ab cd e | ab cd ef",
      pulse: "d 0 0 | 0 0 0",
    },
  ],
  layers: { blocks: "t 0t T | t 0T t", drums: "D 0 0d | D 0d d", pipa: "cde fed ede" },
};
