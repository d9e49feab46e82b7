// Each language's name in that language, so that a player who can't read the current one still finds theirs.
import type { Language } from "../../model/languages.ts";

// The build keeps only this one string of each file.
const NAMES = import.meta.glob<string>("../../../assets/locales/*.json", { eager: true, import: "languageName" });

export function languageName(language: Language): string {
  return NAMES[`../../../assets/locales/${language}.json`];
}
