// Peach Blossom Spring: the basics, then walls.
import { SHAPES } from "../../shapes.ts";
import type { CampaignLevel } from "../level.ts";

export const BLOSSOM: readonly CampaignLevel[] = [
  {
    number: 1,
    chapter: "blossom",
    map: SHAPES.blossom,
    kinds: 4,
    time: 60,
    stars: [80, 390, 610],
    lesson: "links",
  },
  {
    number: 2,
    chapter: "blossom",
    map: SHAPES.heart,
    kinds: 5,
    time: 65,
    stars: [310, 570, 1300],
  },
  {
    number: 3,
    chapter: "blossom",
    map: SHAPES.butterfly,
    kinds: 6,
    time: 90,
    stars: [430, 670, 1500],
    rewards: ["hint"],
  },
  {
    number: 4,
    chapter: "blossom",
    map: SHAPES.fish,
    kinds: 8,
    time: 125,
    stars: [470, 720, 1380],
    stock: { bomb: 2 },
    rewards: ["bomb"],
    lesson: "bomb",
  },
  {
    number: 5,
    chapter: "blossom",
    // biome-ignore format: a picture
    map: [
      "....????....",
      "..????????..",
      ".???####???.",
      "???#....#???",
      "??#......#??",
      "??#......#??",
    ],
    kinds: 8,
    time: 150,
    stars: [440, 700, 930],
    rewards: ["hint", "bomb"],
    lesson: "walls",
  },
  {
    number: 6,
    chapter: "blossom",
    // biome-ignore format: a picture
    map: [
      "....????....",
      "..????????..",
      "????????????",
      ".##########.",
      ".#????????#.",
      ".#????????#.",
      ".##??????##.",
    ],
    kinds: 10,
    time: 165,
    stars: [560, 830, 1200],
    stock: { bomb: 1 },
    rewards: ["hint", "bomb"],
  },
];
