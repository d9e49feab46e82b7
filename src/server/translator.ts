// The game's words on the server, which needs a few for link previews. A message is compiled when it is first used.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import type { Language } from "../model/languages.ts";
import { type MessageValues, type Translate, translator } from "../words/translate.ts";

/** package.json names the folder, so that the source and the bundle find it alike. */
const FOLDER = dirname(createRequire(import.meta.url).resolve("#locales/en.json"));

export const LANGUAGES: readonly Language[] = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".json"))
  .map((name) => basename(name, ".json"));

const translators = new Map<Language, Translate>();

function load(language: Language): Translate {
  const locale = JSON.parse(readFileSync(join(FOLDER, `${language}.json`), "utf8"));
  const format = new MessageFormat(language);
  const compiled = new Map<string, (values?: MessageValues) => string>();
  return translator(language, (key, values) => {
    const message = compiled.get(key) ?? format.compile(key.split(".").reduce((part, name) => part[name], locale));
    compiled.set(key, message);
    return message(values);
  });
}

export function translatorIn(language: Language): Translate {
  const t = translators.get(language) ?? load(language);
  translators.set(language, t);
  return t;
}
