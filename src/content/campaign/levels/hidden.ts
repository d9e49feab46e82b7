// The hidden levels, each with a twist found nowhere else.
import { SHAPES } from "../../shapes.ts";
import type { LevelDesign } from "../level.ts";

export const HIDDEN: readonly LevelDesign[] = [
  {
    number: 31,
    map: SHAPES.swan,
    kinds: 10,
    time: 40,
    stars: [625, 2865, 5160],
    lesson: "stillWater",
  },
  {
    number: 32,
    map: SHAPES.lantern,
    kinds: 10,
    time: 80,
    stars: [590, 1885, 3535],
    rewards: ["hint"],
    lesson: "lanternlight",
  },
  {
    number: 33,
    // biome-ignore format: a picture
    map: [
      ".........??...",
      "........??????",
      "........??????",
      "?..???????#...",
      "??????##???...",
      "?.?????????...",
      "..?????????...",
      "..??.....??...",
      "..#?.....#?...",
    ],
    kinds: 16,
    time: 100,
    stars: [540, 1540, 4510],
    rewards: ["hourglass", "bomb"],
    lesson: "carousel",
  },
];
