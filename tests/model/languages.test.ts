import { expect, test } from "vitest";
import { languageFor } from "../../src/model/languages.ts";

test.each([
  [["zh-CN"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW"], "zh-Hant"],
  [["zh-HK"], "zh-Hant"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["fr", "zh-Hant", "en"], "zh-Hant"],
  [["en-GB", "zh"], "en"],
  [["de"], "en"],
  [["pt-PT"], "pt-BR"],
  [["EN_xa"], "en-XA"],
  [[], "en"],
])("a browser that prefers %j gets %s", (preferred, language) => {
  expect(languageFor(preferred, ["en", "en-XA", "pt-BR", "zh-Hans", "zh-Hant"])).toBe(language);
});
