// Puts words into index.html, which has to speak before any language has loaded and so says everything in several.
import type { Plugin } from "vite";
import type { MessageKey } from "../src/words/translate.ts";
import { translatorFor } from "./locales.ts";

const TRANSLATORS = [translatorFor("en"), translatorFor("zh-Hans")];

/** Replaces each `{{key}}` with that message in English and in Chinese. It must be safe in HTML and in a string. */
export function pageWordsPlugin(): Plugin {
  function wordsFor(key: MessageKey): string {
    const words = TRANSLATORS.map((t) => t(key)).join(" ");
    if (/["<&\\\n]/.test(words)) throw new Error(`The message ${key} has a character that index.html can't take.`);
    return words;
  }
  return {
    name: "page-words",
    transformIndexHtml: (html) => html.replace(/\{\{([\w.]+)\}\}/g, (_, key) => wordsFor(key)),
  };
}
