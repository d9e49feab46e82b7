// The symbols that people use for something other than a face.

/** These never stand for a tile. */
export const GAPS: readonly string[] = [
  "",
  ".",
  "-",
  "_",
  "..",
  "--",
  "__",
  "null",
  "none",
  "nil",
  "nan",
  "undefined",
  "empty",
];

/** These are holes beside any other symbol, and tiles where they stand alone. The faintest come first. */
export const HOLLOW: readonly string[] = [..."·・∙⋅➖░▫◽◻□☐⬜○◯〇⚪☆◇♡•空", "white_large_square"];

/** This is the background of a picture from a dark chat, and a wall where something else is the background. */
export const DARK_SQUARE = "⬛";

/** These are faces among several others, but beside only one they are its background. The faintest come first. */
export const BACKGROUNDS: readonly string[] = [..."~🤍🔲🔳❌✖✗×◾◼⚫🖤", "black_large_square"];

export const WALLS: readonly string[] = ["#", "🧱", "墙", "牆", "wall"];

export const DEALT: readonly string[] = ["?", "❓", "❔"];

/** Two letters that stand alone on a board are a mask if they are one of these pairs of tile and hole. */
export const TILE_AND_HOLE: readonly string[] = ["xo", "XO", "Xo", "yn", "YN", "TF"];
