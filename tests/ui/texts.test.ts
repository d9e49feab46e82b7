import { expect, test } from "vitest";
import { languageFor } from "../../src/ui/texts/index.ts";
import { TEXTS } from "../support/texts.ts";

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["fr", "zh-Hant", "en"], "zh-Hant"],
  [["en-GB", "zh"], "en"],
  [["de"], "en"],
  [[], "en"],
])("a browser that prefers %j gets %s", (preferred, language) => {
  expect(languageFor(preferred)).toBe(language);
});

function strings(node, path = "") {
  if (typeof node === "string") return [[path, node]];
  return typeof node === "function"
    ? []
    : Object.entries(node).flatMap(([key, child]) => strings(child, `${path}.${key}`));
}

test.each(["zh-Hans", "zh-Hant"])("every fixed string is in Chinese in %s", (language) => {
  const translated = strings(TEXTS[language]);
  expect(translated.map(([path]) => path).sort()).toEqual(
    strings(TEXTS.en)
      .map(([path]) => path)
      .sort(),
  );
  expect(translated.filter(([, text]) => !/\p{Script=Han}/u.test(text))).toEqual([]);
});
