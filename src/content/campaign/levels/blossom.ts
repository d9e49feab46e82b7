// Peach Blossom Spring: the basics, then walls.
import { SHAPES } from "../../shapes.ts";
import type { LevelDesign } from "../level.ts";

export const BLOSSOM: readonly LevelDesign[] = [
  {
    number: 1,
    map: SHAPES.blossom,
    kinds: 4,
    time: 65,
    stars: [0, 570, 660],
    lesson: "links",
  },
  {
    number: 2,
    map: SHAPES.heart,
    kinds: 5,
    time: 135,
    stars: [0, 1775, 1975],
  },
  {
    number: 3,
    map: SHAPES.butterfly,
    kinds: 6,
    time: 175,
    stars: [0, 2495, 3105],
    rewards: ["hint"],
  },
  {
    number: 4,
    map: SHAPES.fish,
    kinds: 8,
    time: 195,
    stars: [0, 2700, 3635],
    stock: { bomb: 2 },
    rewards: ["bomb"],
    lesson: "bomb",
  },
  {
    number: 5,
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
    time: 190,
    stars: [0, 1760, 2225],
    rewards: ["hint", "bomb"],
    lesson: "walls",
  },
  {
    number: 6,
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
    time: 195,
    stars: [0, 2555, 3625],
    stock: { bomb: 1 },
    rewards: ["hint", "bomb"],
  },
];
