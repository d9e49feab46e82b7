// The hidden levels, each with a twist found nowhere else.
import { SHAPES } from "../../shapes.ts";
import type { CampaignLevel } from "../level.ts";

export const HIDDEN: readonly CampaignLevel[] = [
  {
    number: 31,
    chapter: "gorge",
    map: SHAPES.swan,
    kinds: 10,
    time: 43,
    stars: [1130, 2880, 5175],
    lesson: "stillWater",
    hidden: { after: 10, twist: "stillWater" },
  },
  {
    number: 32,
    chapter: "mist",
    map: SHAPES.lantern,
    kinds: 10,
    time: 80,
    stars: [750, 1885, 3535],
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
    stars: [560, 1540, 4510],
    rewards: ["hourglass", "bomb"],
    lesson: "carousel",
    hidden: { after: 27, twist: "carousel" },
  },
];
