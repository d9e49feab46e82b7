// The side pages' words. All three languages load with those pages, so that no change of language waits for two files.
import type { Language } from "../../../model/preferences.ts";
import type { Texts } from "../en.ts";
import { en, type SideTexts } from "./en.ts";
import { zhHans } from "./zh-hans.ts";
import { zhHant } from "./zh-hant.ts";

export type AllTexts = Texts & SideTexts;

const SIDE_TEXTS: Readonly<Record<Language, SideTexts>> = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

const merged = new WeakMap<Texts, AllTexts>();

/** A section may have words in both. */
export function withSideTexts(texts: Texts, language: Language): AllTexts {
  const known = merged.get(texts);
  if (known) return known;
  const first: Partial<Record<string, unknown>> = texts;
  const sections = Object.entries(SIDE_TEXTS[language]).map(([name, words]) => [
    name,
    Object.assign({}, first[name], words),
  ]);
  const all: AllTexts = { ...texts, ...Object.fromEntries(sections) };
  merged.set(texts, all);
  return all;
}
