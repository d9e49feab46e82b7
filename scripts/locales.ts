// Reads assets/locales in Node, for the build and for the tools that run without Vite.
import { readFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import type { Language } from "../src/model/languages.ts";
import type { Translate } from "../src/words/translate.ts";

type Section = { [name: string]: string | Section };

function entriesOf(section: Section, prefix: string): [key: string, message: string][] {
  return Object.entries(section).flatMap(([name, child]) =>
    typeof child === "string" ? [[prefix + name, child]] : entriesOf(child, `${prefix}${name}.`),
  );
}

/** The ICU source of every message, by its dotted key. */
export function parseLocale(json: string): Record<string, string> {
  return Object.fromEntries(entriesOf(JSON.parse(json), ""));
}

export function readLocale(language: Language): Record<string, string> {
  return parseLocale(readFileSync(new URL(`../assets/locales/${language}.json`, import.meta.url), "utf8"));
}

/** The same `t` as the game's, except that it compiles each message when asked for it. */
export function translatorFor(language: Language): Translate {
  const messages = readLocale(language);
  const format = new MessageFormat(language);
  return (key, values) => format.compile(messages[key])(values);
}
