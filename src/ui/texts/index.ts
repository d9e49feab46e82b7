// The languages, and which one a browser asks for.
import type { Language } from "../../model/preferences.ts";
import { en, type Texts } from "./en.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

export type { Texts };

export const TEXTS: Readonly<Record<Language, Texts>> = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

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
