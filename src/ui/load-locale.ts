// Downloads a language's messages, which scripts/locale-plugin.ts has compiled into functions and cut into parts.

import loaders, { type Messages, type Part } from "virtual:locales";
import { retrying } from "../download/retrying.ts";
import type { Language } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";
import { type Translate, translator } from "../words/translate.ts";

export type LocalePart = "first" | "features" | "room" | "community" | "photos" | "wordList" | `faces.${ThemeName}`;

export const LANGUAGES: readonly Language[] = Object.keys(loaders);

const neededParts = new Set<LocalePart>(["first"]);
/** The messages of each language that has loaded. A part that is needed later is added to all of them. */
const loadedLanguages = new Map<Language, Messages>();
/** A loader remembers its failures, so each is made only once. */
const downloads = new Map<() => Promise<Part>, () => Promise<Part>>();

function download<Module extends Part>(loader: () => Promise<Module>): Promise<Module> {
  const load = downloads.get(loader) ?? retrying(loader);
  downloads.set(loader, load);
  return load() as Promise<Module>;
}

async function addPart(messages: Messages, language: Language, part: LocalePart): Promise<void> {
  const first = await download(loaders[language]);
  const loader = first.parts[part];
  Object.assign(messages, (loader ? await download(loader) : first).default);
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
  return translator(language, (key, values) => messages[key](values));
}

/** Wait for this before showing what needs the part. */
export async function loadWordsFor(part: LocalePart): Promise<void> {
  neededParts.add(part);
  await Promise.all([...loadedLanguages].map(([language, messages]) => addPart(messages, language, part)));
}
