// Compiles a locale imported as `<tag>.json?messages` into one function for each message, so that no parser is shipped.
import { basename } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import type { Plugin } from "vite";
import { parseLocale } from "./locales.ts";

export function localePlugin(): Plugin {
  return {
    name: "locales",
    // Vite's own JSON plugin would otherwise get there first.
    enforce: "pre",
    transform: {
      filter: { id: /\.json\?(.*&)?messages\b/ },
      handler(json: string, id: string): { code: string; map: null; moduleType: "js" } {
        const [language] = basename(id).split(".");
        return { code: compileModule(new MessageFormat(language), parseLocale(json)), map: null, moduleType: "js" };
      },
    },
  };
}
