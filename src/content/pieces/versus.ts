// Versus: a war march in E flat, yu mode. Two calls challenge each other, close in, and clash over the drums.
import type { Piece } from "./piece.ts";

export const versus: Piece = {
  do: 66,
  home: "6",
  beatsPerMinute: 152,
  beatsPerBar: 4,
  gain: 0.82,
  sections: [
    {
      lead: "pipa",
      melody: [
        "6, 3--3 3 23 | 6 0 5--3 20 | 6, 2--2 2 12 | 5 0 ~3 -",
        "6, 3--3 3 56 | 1' 0 6--5 30 | 2--3 52 1--2 5, | 6, 6,6,6, 6, 0",
      ],
      roots: "6 6 2 3 6 1 5 6",
      figure: "a b--b a cb",
      pulse: "d 0 d 0--d",
    },
    {
      lead: "zheng",
      melody: [
        "666 30 0 23 | 555 20 0 12 | 333 6,0 333 60 | 53 21 /2 -",
        "666 30 1'1'1' 50 | 2' 1'--6 /1' 5 | 63 52 31 25, | ~3 - - 0",
      ],
      roots: "6 5 6 2 6 1 2 3",
      figure: "a c ab c",
      pulse: "d 0 0 t | d 0 dd t",
    },
    {
      lead: "flute",
      melody: ["/6 - - 3--6 | ^1' - 6 5 | /5 - - 2--5 | ^6 - 3 0", "/2 - 3 5 | /6 - 1' 6--1' | ^2' - 1' 65 | /3 - - 0"],
      roots: "6 1 5 6 2 6 2 3",
      figure: "a bb c bb | a bb cb dc",
      pulse: "d 0d 0 t",
    },
    {
      lead: "pipa",
      melody: [
        "6, 3--3 3 23 | 6 6--6 6 56 | 1' 1'--1' 2'1' 65 | ~6 - ~3 -",
        "26 06 31' 01' | 52' 02' ~1' - | 653 532 321 25, | 6, 6,6,6, 6, 0",
      ],
      roots: "6 6 1 6 2 5 3 6",
      figure: "a b--b ac bc",
      pulse: "d 0d d 0--d",
    },
  ],
  layers: { blocks: "0T t--T 0T tT", drums: "0 D 0d Dd | 0 D 0d ddd", pipa: "0e 0d 0e ded | 0e 0f 0e dc" },
  leadVariations: {
    // The tune sinks among a hammering bass and a racing heart.
    behind: { octaves: -1, figure: "ba ba ba ba", pulse: "Dd-- 0 Dd-- 0" },
    // The tune rings out above bright chords and galloping hooves.
    ahead: { octaves: 1, figure: "a ef ce fe", pulse: "d t-tt d t-tt" },
  },
};
