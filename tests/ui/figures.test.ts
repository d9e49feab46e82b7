import { expect, test } from "vitest";
import { translatorFor } from "../../scripts/locales.ts";
import { preciseTime } from "../../src/words/figures.ts";
import { gameTitle } from "../../src/words/titles.ts";

test.each([
  ["en", 65_499, "1:05.4"],
  ["zh-Hans", 0, "0:00.0"],
  ["de", 65_499, "1:05,4"],
  ["vi", 599_999, "9:59,9"],
])("a stopwatch in %s writes %i ms as %s", (language, ms, text) => {
  expect(preciseTime(language, ms)).toBe(text);
});

test.each([
  ["en", "Jan\u00a01,\u00a02026"],
  ["zh-Hans", "2026年1月1日"],
  ["de", "01.01.2026"],
])("a Daily's title in %s gives its date as %s", (language, text) => {
  expect(gameTitle(translatorFor(language), { mode: "daily", date: "2026-01-01" }).split(" · ")[1]).toBe(text);
});
