// Downloads a language's messages, which scripts/locale-plugin.ts has compiled into functions and cut into parts.

import loaders from "virtual:locales";
import { retrying } from "../download/retrying.ts";
import type { Language } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";
import type { MessageValues, Translate } from "../words/translate.ts";

export type LocalePart = "first" | "features" | "room" | "community" | "photos" | "wordList" | `faces.${ThemeName}`;

type Messages = Record<string, (values?: MessageValues) => string>;

const neededParts = new Set<LocalePart>(["first"]);
/** The messages of each language that has loaded. A part that is needed later is added to all of them. */
const loadedLanguages = new Map<Language, Messages>();
/** A loader remembers its failures, so each is made only once. */
const partLoaders = new Map<string, () => Promise<{ default: Messages }>>();

async function addPart(messages: Messages, language: Language, part: LocalePart): Promise<void> {
  const name = `${language} ${part}`;
  const load = partLoaders.get(name) ?? retrying(loaders[language][part]);
  partLoaders.set(name, load);
  Object.assign(messages, (await load()).default);
}

/** Loads a language with every part that has been needed so far, those that become needed meanwhile included. */
export async function loadLocale(language: Language): Promise<Translate> {
  const added: Messages = {};
  for (let count = 0; count < neededParts.size; ) {
    count = neededParts.size;
    await Promise.all([...neededParts].map((part) => addPart(added, language, part)));
  }
  const messages = Object.assign(loadedLanguages.get(language) ?? {}, added);
  loadedLanguages.set(language, messages);
  return (key, values) => messages[key](values);
}

/** Wait for this before showing what needs the part. */
export async function loadWordsFor(part: LocalePart): Promise<void> {
  neededParts.add(part);
  await Promise.all([...loadedLanguages].map(([language, messages]) => addPart(messages, language, part)));
}
