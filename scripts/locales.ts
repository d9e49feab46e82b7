// Reads assets/locales in Node, for the build and for the tools that run without Vite.
import { readdirSync, readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import type { Language } from "../src/model/languages.ts";
import { type Translate, translator } from "../src/words/translate.ts";
import { inPseudoLanguage, PSEUDO_LANGUAGE } from "./pseudo-language.ts";

export const LOCALES_FOLDER = new URL("../assets/locales/", import.meta.url);

export const LANGUAGES: readonly Language[] = readdirSync(LOCALES_FOLDER).flatMap(
  (name) => /^([\w-]+)\.json$/.exec(name)?.[1] ?? [],
);

type Section = { [name: string]: string | Section };

function entriesOf(section: Section, prefix: string): [key: string, message: string][] {
  return Object.entries(section).flatMap(([name, child]) =>
    typeof child === "string" ? [[prefix + name, child]] : entriesOf(child, `${prefix}${name}.`),
  );
}

/** The ICU source of every message, by its dotted key. */
export function readLocale(language: Language): Record<string, string> {
  const pseudo = language === PSEUDO_LANGUAGE;
  const file = new URL(`${pseudo ? "en" : language}.json`, LOCALES_FOLDER);
  const entries = entriesOf(JSON.parse(readFileSync(file, "utf8")), "");
  return Object.fromEntries(pseudo ? entries.map(([key, message]) => [key, inPseudoLanguage(message)]) : entries);
}

/** The same `t` as the game's, except that it compiles each message when asked for it. */
export function translatorFor(language: Language): Translate {
  const messages = readLocale(language);
  const format = new MessageFormat(language);
  return translator(language, (key, values) => format.compile(messages[key])(values));
}
