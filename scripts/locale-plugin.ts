// Compiles the locales into one function for each message, so that no parser is shipped.
// Messages are downloaded with what needs them, and so each language is cut into parts:
// `first` for the code of the first download, `features` for the pages that load later,
// `room` for online play, `community` for the server's leaderboards, and `faces.THEME` for each theme.
// `photos` and `wordList` are for the pages of those names.

import { basename, resolve } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";
import { LANGUAGES } from "../src/model/languages.ts";
import { parseLocale, readLocale } from "./locales.ts";
import { filesLoadedWith, messageCallsIn } from "./message-usage.ts";

const ENTRY = "src/app/main.ts";
/** It exports a loader for each language and part. src/ui/locales.d.ts gives its type. */
const INDEX = "virtual:locales";

function partOf(key: string, isFirst: (key: string) => boolean): string {
  return (
    /^(faces\.[^.]+|(room|community|photos|wordList)(?=\.))/.exec(key)?.[0] ?? (isFirst(key) ? "first" : "features")
  );
}

function indexModule(keys: readonly string[]): string {
  const parts = [...new Set(["first", "features", ...keys.map((key) => partOf(key, () => true))])];
  const loader = (language: string, part: string): string =>
    `"${part}": () => import("/assets/locales/${language}.json?messages=${part}")`;
  const languages = LANGUAGES.map((language) => `"${language}": { ${parts.map((part) => loader(language, part))} }`);
  return `export default { ${languages} };`;
}

export function localePlugin(): Plugin {
  const keys = Object.keys(readLocale("en"));
  // While developing, every message is in the first part, so that a new call of `t` works without a restart.
  let isFirst = (_key: string): boolean => true;
  return {
    name: "locales",
    // Vite's own JSON plugin would otherwise get there first.
    enforce: "pre",
    configResolved({ command, root }): void {
      if (command !== "build") return;
      const calls = filesLoadedWith(resolve(root, ENTRY)).flatMap((path) => messageCallsIn(path, keys));
      const used = new Set(calls.flatMap((call) => call.keys));
      isFirst = (key) => used.has(key);
    },
    resolveId: (id) => (id === INDEX ? `\0${INDEX}` : null),
    load: (id) => (id === `\0${INDEX}` ? indexModule(keys) : null),
    transform: {
      filter: { id: /\.json\?(.*&)?messages=/ },
      handler(json: string, id: string): { code: string; map: null; moduleType: "js" } {
        const [path, query] = id.split("?");
        const part = new URLSearchParams(query).get("messages");
        const messages = Object.entries(parseLocale(json)).filter(([key]) => partOf(key, isFirst) === part);
        const code = compileModule(new MessageFormat(basename(path, ".json")), Object.fromEntries(messages));
        return { code, map: null, moduleType: "js" };
      },
    },
  };
}
