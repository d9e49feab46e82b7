// Cuts the display font down to the characters that the game sets in it. Any other falls back to the system's.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const CHARACTERS = `${LETTERS}${LETTERS.toUpperCase()}0123456789 !#%'()+,-./:;?’·×…—`;

export function displayFont(): Promise<Buffer> {
  const path = createRequire(import.meta.url).resolve("@fontsource/el-messiri/files/el-messiri-latin-700-normal.woff2");
  return subsetFont(readFileSync(path), CHARACTERS, { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern"] });
}
