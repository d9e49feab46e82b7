import { LANGUAGES } from "../../src/content/links.ts";
import { loadTexts } from "../../src/ui/texts/index.ts";
import { withSideTexts } from "../../src/ui/texts/side/index.ts";

export const TEXTS = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (name) => [name, withSideTexts(await loadTexts(name), name)])),
);
