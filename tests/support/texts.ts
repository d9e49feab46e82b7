import { LANGUAGES } from "../../src/content/links.ts";
import { loadTexts } from "../../src/ui/texts/index.ts";

export const TEXTS = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (name) => [name, await loadTexts(name)])),
);
