// Hard: a galloping pipa piece in C, shang mode, with a broad flute line riding over it.
import type { Piece } from "./piece.ts";

export const hard: Piece = {
  do: 70,
  home: "2",
  beatsPerMinute: 132,
  beatsPerBar: 4,
  sections: [
    {
      lead: "pipa",
      melody: [
        "2-22 62 5-65 32 | 1-11 51 ~3 - | 2-22 62 5-61' 65 | 35 31 ~2 -",
        "6-66 2'6 1'-2'1' 65 | 5-55 1'5 ~6 - | 53 56 32 16, | 2 22 2 0",
      ],
      roots: "2 1 2 2 6 5 6 2",
      figure: "aa c aa b | aa c ab cb",
      pulse: "d 0 d 0",
    },
    {
      lead: "flute",
      melody: ["/6 - - 1' | ^2' - 1' 6 | /5 - -6 53 | 5 - - 0", "/6 - 1' 2' | ^3' - 2' 1' | 2' -1' 65 35 | /6 - - 0"],
      roots: "2 2 1 5 6 1 5 6",
      figure: "ab cb db cb | ab cd ed cb",
      pulse: "d 0 0d 0",
    },
    {
      lead: "zheng",
      melody: [
        "2'1'65 6 0 66 | 1'653 5 0 55 | 6532 35 6532 16, | /2 - 6,123 5",
        "2'1'65 6 0 1'2' | 3'2'1'6 1' 0 61' | 2'6 1'5 63 52 | ~6 - - 0",
      ],
      roots: "2 1 6 2 2 6 5 6",
      figure: "a 0 ac 0 | a 0 ac b",
      pulse: "0 0 d 0 | 0 0 d t",
    },
    {
      lead: "pipa",
      melody: [
        "2-22 62 5-65 32 | 1-11 51 ~3 - | 5-55 2'5 1'-2'1' 61' | ~2' - ~3' -",
        "2'-2'2' 62' 1'-2'1' 65 | 6-66 36 ~5 - | 3561' 65 3532 16, | ~2 - 2 0",
      ],
      roots: "2 1 5 6 2 1 6 2",
      figure: "aa ca da cb | aa ca bc de",
      pulse: "d 0 d 0d",
    },
  ],
  layers: { blocks: "t-TT tT t-TT tT", drums: "D dd 0D d | D dd Dd dddd", pipa: "0f ef 0e de | 0f ef edcd ef" },
};
