// Rush: a ticking riff in G sharp, yu mode, which quickens four times as the minute runs out.
import type { Piece } from "./piece.ts";

export const rush: Piece = {
  do: 71,
  home: "6",
  beatsPerMinute: 120,
  beatsPerBar: 4,
  gain: 0.85,
  sections: [
    {
      lead: "zheng",
      melody: [
        "36 35 36 0 | 23 21 23 0 | 36 35 61' 65 | 32 12 /3 -",
        "36 35 36 0 | 56 53 56 0 | 1'6 53 52 31 | 6, 5, /6, -",
      ],
      roots: "6 2 6 3 6 5 1 6",
      figure: "a c b c",
      pulse: "t T t T",
    },
    {
      lead: "pipa",
      melody: [
        "6,6, 01 6, 12 | 11 02 1 23 | 22 03 2 35 | ~3 - 53 21",
        "22 03 2 35 | 33 05 3 56 | 55 06 5 61' | ~6 - 1'6 53",
      ],
      roots: "6 1 2 3 2 3 5 6",
      figure: "a 0c b 0c",
      pulse: "d T t T",
    },
    {
      lead: "flute",
      melody: ["/1' - 65 6 | -5 3 /5 - | ^6 - 53 5 | -3 2 /3 -", "23 5 35 6 | 56 1' 61' 2' | ^1' 65 32 35 | /6 - - 0"],
      roots: "1 5 6 3 2 5 1 6",
      figure: "a c bc d",
      pulse: "d T t T",
    },
  ],
  layers: { blocks: "0t 0t 0t 0tTt", drums: "D 0d D 0d | D 0d 0D dd", pipa: "0e 0f 0e fe | 0e 0f ed ef" },
  urgencies: [
    { secondsLeft: 45, beatsPerMinute: 130, pulse: "0 0c 0 0c" },
    { secondsLeft: 30, beatsPerMinute: 142, pulse: "0c 0c 0c 0c" },
    { secondsLeft: 20, beatsPerMinute: 154, pulse: "0c 0dc0 0c 0dc0" },
    { secondsLeft: 10, beatsPerMinute: 168, pulse: "0dcd 0dcd 0dcd 0dcd" },
  ],
};
