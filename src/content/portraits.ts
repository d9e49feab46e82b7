// The Noto Emoji pictures in assets/portraits.

/** The computer players of a group, for the seats from 1 on, in the order of the locales' `versus.computerNames`. */
export const COMPUTER_PORTRAITS = ["otter", "swan", "frog", "crab", "owl"];

/** The players of an online room, in the order of the locales' `versus.animals`. */
export const NAME_PORTRAITS = [
  "panda",
  "fox",
  "tiger-face",
  "rabbit-face",
  "cat-face",
  "koala",
  "lion",
  "monkey-face",
  "penguin",
  "dragon-face",
  "hamster",
  "bear",
];
