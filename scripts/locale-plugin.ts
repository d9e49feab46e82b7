// Compiles the locales into one function for each message, so that no parser is shipped.
// Messages are downloaded with what needs them, and so each language is cut into parts:
// `first` for the code of the first download, `features` for the pages that load later,
// `room` for online play, `community` for the server's leaderboards, and `faces.THEME` for each theme.
// The default theme's names are in `first`, which saves the first board a round trip.
// `photos` and `wordList` are for the pages of those names.

import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";
import { DEFAULT_THEME } from "../src/model/preferences.ts";
import { LANGUAGES, LOCALES_FOLDER, readLocale } from "./locales.ts";
import { filesLoadedWith, messageCallsIn } from "./message-usage.ts";
import { PSEUDO_LANGUAGE } from "./pseudo-language.ts";

const ENTRY = "src/app/main.ts";
/** src/ui/locales.d.ts says what these export. */
const INDEX = "virtual:locales";
const NAMES = "virtual:locales/names";
/** PART/LANGUAGE.words.js follows. The service worker tells a language's files by that name. */
const WORDS = "virtual:locales/words/";

/**
 * Each part gets a copy of its own of what it uses from these packages, by a query on their files' names. That is a line
 * or two, where a shared file would be a further download with the rules of every language.
 */
const PLURAL_CODE = /^(@messageformat\/runtime|make-plural)/;

function partOf(key: string, isFirst: (key: string) => boolean): string {
  if (key.startsWith(`faces.${DEFAULT_THEME}.`)) return "first";
  return (
    /^(faces\.[^.]+|(room|community|photos|wordList)(?=\.))/.exec(key)?.[0] ?? (isFirst(key) ? "first" : "features")
  );
}

const importOf = (language: string, part: string): string => `() => import("${WORDS}${part}/${language}.words.js")`;

/** The first part of a language knows where its other parts are, so that the main script need not. */
function otherParts(language: string, keys: readonly string[]): string {
  const parts = new Set(["features", ...keys.map((key) => partOf(key, () => false))]);
  parts.delete("first");
  return `export const parts = { ${[...parts].map((part) => `"${part}": ${importOf(language, part)}`)} };`;
}

/** With PSEUDO_LANGUAGE set in the environment, the game has that language too. */
export function localePlugin(): Plugin {
  const keys = Object.keys(readLocale("en"));
  const languages = [...LANGUAGES, ...(process.env.PSEUDO_LANGUAGE ? [PSEUDO_LANGUAGE] : [])];
  let isBuild = false;
  // While developing, every message is in the first part, so that a new call of `t` works without a restart.
  let isFirst = (_key: string): boolean => true;

  function partModule(language: string, part: string): string {
    const messages = Object.entries(readLocale(language)).filter(([key]) => partOf(key, isFirst) === part);
    const code = compileModule(new MessageFormat(language), Object.fromEntries(messages));
    return part === "first" ? `${code};\n${otherParts(language, keys)}` : code;
  }

  const byLanguage = (value: (language: string) => string): string =>
    `export default { ${languages.map((language) => `"${language}": ${value(language)}`)} };`;

  return {
    name: "locales",
    configResolved({ command, root }): void {
      isBuild = command === "build";
      if (!isBuild) return;
      const calls = filesLoadedWith(resolve(root, ENTRY)).flatMap((path) => messageCallsIn(path, keys));
      const used = new Set(calls.flatMap((call) => call.keys));
      isFirst = (key) => used.has(key);
    },
    enforce: "pre",
    resolveId: {
      filter: { id: [/^virtual:locales/, PLURAL_CODE] },
      async handler(id, importer = ""): Promise<string | null> {
        if (!PLURAL_CODE.test(id)) return `\0${id}`;
        const part = isBuild && /[^/=]+\/[\w-]+\.words/.exec(importer)?.[0];
        const shared = part && (await this.resolve(id, undefined, { skipSelf: true }));
        return shared ? `${shared.id}?for=${part}` : null;
      },
    },
    load: {
      filter: { id: /^.virtual:locales/ },
      handler(id: string): string {
        const name = id.slice(1);
        if (name === INDEX) return byLanguage((language) => importOf(language, "first"));
        if (name === NAMES) return byLanguage((language) => JSON.stringify(readLocale(language).languageName));
        const [part, file] = name.slice(WORDS.length).split("/");
        const language = basename(file, ".words.js");
        if (LANGUAGES.includes(language)) this.addWatchFile(fileURLToPath(new URL(`${language}.json`, LOCALES_FOLDER)));
        return partModule(language, part);
      },
    },
  };
}
