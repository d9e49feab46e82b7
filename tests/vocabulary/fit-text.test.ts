import fc from "fast-check";
import { expect, test } from "vitest";
import { fitText, LINE_HEIGHT } from "../../src/vocabulary/fit-text.ts";
import { check } from "../support/property.ts";

const graphemes = new Intl.Segmenter();
const characters = (text) => [...graphemes.segment(text)].map(({ segment }) => segment);
/** A font in which the small alphabets are 0.6 wide, and all else is square. */
const measure = (text) => characters(text).reduce((sum, character) => sum + (character < "\u2000" ? 0.6 : 1), 0);

test.each([
  ["cat", ["cat"]],
  ["7×8", ["7×8"]],
  ["butterfly", ["butterfly"]],
  ["ice cream", ["ice", "cream"]],
  ["一心一意", ["一心", "一意"]],
  ["你好，世界", ["你好，", "世界"]],
  ["internationalization", ["interna-", "tionali-", "zation"]],
])("%s is set as %j", (text, lines) => {
  expect(fitText(text, measure).lines).toEqual(lines);
});

test("a text of any script fits its square, loses nothing, and is never split inside a character", () => {
  const unit = fc.constantFrom("a", "t", "e\u0302", " ", "猫", "，", "こ", "한", "ж", "ب", "ก็", "7", "👨‍👩‍👧");
  const texts = fc
    .string({ unit, minLength: 1, maxLength: 40, size: "max" })
    .filter((text) => /^\S(.*\S)?$/.test(text));
  const fits = fc.property(texts, (text) => {
    const { lines, size } = fitText(text, measure);
    const written = (parts) => parts.flatMap(characters).filter((character) => !" -".includes(character));
    expect(written(lines)).toEqual(written([text]));
    expect(size).toBeGreaterThan(0.09);
    expect(size * lines.length * LINE_HEIGHT).toBeLessThan(1.001);
    // A line may be condensed by about a quarter.
    expect(size * Math.max(...lines.map(measure))).toBeLessThan(1.36);
  });
  check(fits, 30);
});
