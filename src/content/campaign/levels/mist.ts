// Misty Lake: veils, alone and then with a shift or walls.
import type { LevelDesign } from "../level.ts";

export const MIST: readonly LevelDesign[] = [
  {
    number: 19,
    // biome-ignore format: a picture
    map: [
      "...????.",
      ".?????..",
      ".???....",
      "???.....",
      "???~~~~.",
      "???~~~~~",
      ".????...",
      "..??????",
    ],
    kinds: 9,
    time: 90,
    stars: [360, 985, 2410],
    rewards: ["hint"],
    lesson: "veil",
  },
  {
    number: 20,
    // biome-ignore format: a picture
    map: [
      "....??....",
      "..??????..",
      "??????????",
      ".??....??.",
      ".??....??.",
      "..........",
      ".~~....~~.",
      ".~~~~~~~~.",
      "...~~~~...",
    ],
    kinds: 10,
    time: 105,
    stars: [340, 970, 2225],
    rewards: ["hint", "hourglass"],
  },
  {
    number: 21,
    // biome-ignore format: a picture
    map: [
      "....~~~~....",
      "..~~????~~..",
      ".~????????~.",
      "~??????????~",
      "~~??~??~??~~",
      ".....??.....",
      ".....??.....",
      "..?..??.....",
      "..?????.....",
    ],
    kinds: 12,
    time: 180,
    stars: [410, 1165, 2625],
    stock: { hint: 1 },
    rewards: ["hint", "bomb"],
  },
  {
    number: 22,
    // biome-ignore format: a picture
    map: [
      "...~~~......",
      "..~~~~~...~~",
      ".~~~~~~~.~~~",
      "~~~~~~~~~~..",
      "..~~..~~....",
    ],
    kinds: 6,
    time: 110,
    stars: [240, 665, 1405],
    rewards: ["hourglass"],
  },
  {
    number: 23,
    // biome-ignore format: a picture
    map: [
      ".....?~~?.....",
      "...~??????~...",
      "..???~??~???..",
      "?~??????????~?",
      "???~??~~??~???",
      ".~???~??~???~.",
    ],
    kinds: 14,
    shift: "merge-cols",
    time: 230,
    stars: [370, 1180, 2775],
    rewards: ["hint", "hourglass"],
  },
  {
    number: 24,
    // biome-ignore format: a picture
    map: [
      "......??......",
      "..?..????..?..",
      "..??.?~~?.??..",
      "?.???~~~~???.?",
      "???~?~~~~?~???",
      ".???~????~???.",
      "...????????...",
      "###.~~~~~~.###",
      ".###..??..###.",
    ],
    kinds: 15,
    time: 270,
    stars: [400, 1240, 2965],
    stock: { bomb: 1 },
    rewards: ["bomb", "hint", "hourglass"],
  },
];
