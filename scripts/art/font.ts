// Cuts the display font into the files that fonts.css names. A page fetches only those whose characters it shows, and any
// other character falls back to the system's font.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const bothCases = (letters: string): string => letters + letters.toUpperCase();

const SUBSETS = {
  figures: { script: "latin", characters: "0123456789 !#%'()+,-./:;?’·×…—" },
  latin: { script: "latin", characters: bothCases(LETTERS) },
  // Only the letters that often begin a word have a capital.
  accented: { script: "latin", characters: `${bothCases(`${LETTERS}àáäéíóöúü`)}âãçèêëîïñôõùûœß¡¿` },
  cyrillic: { script: "cyrillic", characters: `${bothCases("абвгдеёжзийклмнопрстуфхцчшщэюя")}ъыь` },
};

/** By the path under assets/. */
export async function displayFonts(): Promise<Map<string, Buffer>> {
  const fonts = new Map<string, Buffer>();
  for (const [name, { script, characters }] of Object.entries(SUBSETS)) {
    const source = `@fontsource/el-messiri/files/el-messiri-${script}-700-normal.woff2`;
    const font = readFileSync(createRequire(import.meta.url).resolve(source));
    const subset = await subsetFont(font, characters, {
      targetFormat: "woff2",
      noHinting: true,
      keepFeatures: ["kern"],
    });
    fonts.set(`fonts/${name}.woff2`, subset);
  }
  return fonts;
}
