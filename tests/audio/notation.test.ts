// Reading the notation of pieces, and refusing what is mistyped.
import { expect, test } from "vitest";
import { readPattern, readStrokes, readTone } from "../../src/audio/compose/notation.ts";

const brief = (strokes) => strokes.map(({ sign, beat, beats }) => [sign, beat, beats]);

test("signs share their beat, a dash holds across a bar line, and 0 rests", () => {
  expect(brief(readStrokes("/1' 2-36, | -5 0-", 2))).toEqual([
    ["/1'", 0, 1],
    ["2", 1, 0.5],
    ["3", 1.5, 0.25],
    ["6,", 1.75, 0.75],
    ["5", 2.5, 0.5],
  ]);
});

test("a pattern repeats to fill its bars", () => {
  expect(readPattern("D 0 | 0 d", 2, 4).map(({ beat }) => beat)).toEqual([0, 3, 4, 7]);
});

test.each([
  ["1", 0, undefined],
  ["/6,", -1, "slide"],
  ["^5'", 8, "grace"],
  ["~2''", 11, "tremolo"],
])("%s is step %i", (sign, step, ornament) => {
  expect(readTone(sign)).toEqual({ step, ornament });
});

test("mistakes are named", () => {
  expect(() => readStrokes("1 2 | 3", 2)).toThrow('The bar "3" has 1 beats, not 2.');
  expect(() => readStrokes("- 1", 2)).toThrow("holding nothing");
  expect(() => readPattern("a | b | c", 1, 8)).toThrow("does not repeat evenly");
  expect(() => readTone("4")).toThrow('"4" is not one of the degrees');
  expect(() => readTone("/")).toThrow("is not one of the degrees");
});
