// The languages, and which one a browser asks for.
import type { Language } from "../../model/preferences.ts";
import type { Texts } from "./en.ts";

export type { Texts };

/** A player downloads only the language that they read. */
export async function loadTexts(language: Language): Promise<Texts> {
  if (language === "en") return (await import("./en.ts")).en;
  return language === "zh-Hans" ? (await import("./zh-hans.ts")).zhHans : (await import("./zh-hant.ts")).zhHant;
}

/** Each in its own language, so that a player who can't read the current one still finds theirs. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

export function languageFor(preferred: readonly string[]): Language {
  const tag = preferred.find((candidate) => /^(en|zh|yue)\b/i.test(candidate)) ?? "en";
  if (/^en/i.test(tag)) return "en";
  return /hant|^yue|-(tw|hk|mo)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}
