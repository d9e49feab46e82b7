// Puts words into index.html, which has to speak before any language has loaded and so says everything in several.
import type { Plugin } from "vite";
import type { MessageKey } from "../src/words/translate.ts";
import { LANGUAGES, translatorFor } from "./locales.ts";

const IN_THE_PAGE = ["en", "zh-Hans"];
const TRANSLATORS = IN_THE_PAGE.map((language) => translatorFor(language));

/** The other languages' reasons why the game can't start, by the tags that browsers give. */
function otherLanguages(): Record<string, object> {
  const entries = LANGUAGES.filter((language) => !IN_THE_PAGE.includes(language)).flatMap((language) => {
    const t = translatorFor(language);
    const words = {
      tooOld: t("unsupported.tooOld"),
      notLoaded: t("unsupported.notLoaded"),
      reload: t("buttons.reload"),
    };
    const tags = language === "zh-Hant" ? ["zh-TW", "zh-HK", "zh-MO"] : [language.split("-")[0]];
    return tags.map((tag) => [tag, words]);
  });
  return Object.fromEntries(entries);
}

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
    generateBundle(): void {
      this.emitFile({ type: "asset", fileName: "unsupported.json", source: JSON.stringify(otherLanguages()) });
    },
  };
}
