// The paints of the drawn art. Red-green blindness merges RED and GREEN, so no two faces differ by those alone.
export const RED = "#cf2418";
export const GREEN = "#0a703d";
export const BLUE = "#1746a2";
export const INK = "#171c33";
export const GOLD = "#f0a81c";
export const PINK = "#ee6a92";
export const PURPLE = "#7a3bb5";

/** The tile itself, for lines left unpainted inside a shape. */
export const IVORY = "#f7f0dc";

/** The back of a tile. */
export const JADE = "#1f8f68";
