// The hidden levels, each with a twist found nowhere else.
import { SHAPES } from "../../shapes.ts";
import type { CampaignLevel } from "../level.ts";

export const HIDDEN: readonly CampaignLevel[] = [
  {
    number: 31,
    chapter: "gorge",
    map: SHAPES.swan,
    kinds: 10,
    time: 40,
    stars: [625, 2865, 5160],
    lesson: "stillWater",
    hidden: { after: 10, twist: "stillWater" },
  },
  {
    number: 32,
    chapter: "mist",
    map: SHAPES.lantern,
    kinds: 10,
    time: 80,
    stars: [590, 1885, 3535],
    rewards: ["hint"],
    lesson: "lanternlight",
    hidden: { after: 21, twist: "lanternlight" },
  },
  {
    number: 33,
    chapter: "festival",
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
    hidden: { after: 27, twist: "carousel" },
  },
];
