// Gorge: wind and river in B flat, shang mode. Long flute lines blow over triplets that never stop.
import type { Piece } from "./piece.ts";

export const gorge: Piece = {
  do: 68,
  home: "2",
  beatsPerMinute: 69,
  beatsPerBar: 2,
  sections: [
    {
      lead: "flute",
      melody: ["/6 - | 1'-2' 3'-2' | ^1' 6-5 | 6 -", "/2' - | 3'-5' 3'-2' | ^1' 2'-3' | 2' --0"],
      roots: "2 6 5 2 2 1 5 2",
      figure: "abc edc | abc def",
    },
    {
      lead: "zheng",
      melody: ["2'1'6 1'65 | 653 532 | 356 1'61' | /2' -", "3'2'1' 2'1'6 | 1'65 653 | 235 356 | ~5 -"],
      roots: "2 6 1 2 6 1 2 5",
      figure: "a-b c-b",
      pulse: "d 0 | 0 0",
    },
    {
      lead: "flute",
      melody: ["/5' --3' | /6' --5' | 3'5'3' 2'-1' | /3' --0", "/2' --1' | /3' --2' | 1'2'1' 6-5 | 6 --0"],
      roots: "1 2 1 6 5 6 5 6",
      figure: "ace fec | abd edb",
      pulse: "d 0 | 0 t",
    },
    {
      lead: "pipa",
      melody: ["~6 - | 1'-2' 3'-5' | ~3' 2'1'6 | ~1' -", "61'2' 1'65 | 356 ~5 | 653 1-3 | ~2 -"],
      roots: "2 6 6 1 2 5 6 2",
      figure: "abc edc | abc dcb",
      pulse: "d 0",
    },
  ],
  layers: { blocks: "t-T tTT", drums: "D-d 0-d | D-d ddd", pipa: "fed ede | fef edc" },
};
