// Festival: a street band in A flat, zhi mode, whose calls and answers shorten as the drums press on.
import type { Piece } from "./piece.ts";

export const festival: Piece = {
  do: 73,
  home: "5",
  beatsPerMinute: 126,
  beatsPerBar: 2,
  sections: [
    {
      lead: "flute",
      melody: ["5-56 53 | 5 1' | 6-61' 65 | ^3 -", "2-23 56 | 53 21 | 6,1 23 | 5 50"],
      roots: "5 1 6 1 2 1 2 5",
      figure: "ac bc",
      pulse: "d tt | d t",
    },
    {
      lead: "pipa",
      melody: ["5,-5,6, 12 | 3 5 | 3-35 32 | ~1 -", "6,-6,1 23 | 56 53 | 2321 6,1 | 5, 5,0"],
      roots: "5 1 6 1 6 1 2 5",
      figure: "ac bc | ac bd",
      pulse: "d tt | 0d t",
    },
    {
      lead: "flute",
      melody: ["1'6 1'0 | 31 30 | 65 60 | 26, 20", "1'6 31 | 65 26, | 51 62 | /1' 2'"],
      roots: "1 6 2 2 6 2 1 5",
      figure: "a 0c",
      pulse: "0 0t | 0 0d",
    },
    {
      lead: "zheng",
      melody: ["1235 61' | 65 3 | 6,123 56 | 53 2", "55 22 | 66 33 | 1'653 6532 | 1235 ~6"],
      roots: "1 6 6 5 5 6 1 2",
      figure: "a bc",
      pulse: "d t",
    },
    {
      lead: "flute",
      melody: ["5-56 53 | 5 1' | 2'-2'3' 2'1' | ^6 -", "1'-1'2' 1'6 | 56 35 | 23 61' | 5 50"],
      roots: "5 1 2 6 1 6 2 5",
      figure: "ac ec | ac de",
      pulse: "d tt | dd t",
    },
  ],
  layers: { blocks: "T-TT TT | TT tTTT", drums: "0D 0D | 0D dddd", pipa: "0fef dfef" },
};
