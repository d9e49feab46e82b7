// Every piece as arranged, and the search for notes in its endless repeat.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withLead } from "../../src/audio/compose/lead.ts";
import { countBars, readStrokes, readTone } from "../../src/audio/compose/notation.ts";
import { hertz } from "../../src/audio/compose/note.ts";
import { degreeStep, fromHome } from "../../src/audio/compose/scale.ts";
import { arrange, notesBetween } from "../../src/audio/compose/score.ts";
import { PIECES } from "../../src/content/pieces/index.ts";
import { check } from "../support/property.ts";
import { mostSources, quietestMoment } from "./mixdown.ts";

const melodyOf = (piece) => piece.sections.flatMap(({ melody }) => melody).join("|");
const stepsOf = (piece) => readStrokes(melodyOf(piece), piece.beatsPerBar).map(({ sign }) => readTone(sign).step);

describe.each([
  ...Object.entries(PIECES),
  ["versus, behind", withLead(PIECES.versus, -1)],
  ["versus, ahead", withLead(PIECES.versus, 1)],
])("%s", (_, piece) => {
  const score = arrange(piece);

  test("has at least 16 bars, and ends on its home note", () => {
    const bars = countBars(melodyOf(piece));
    expect(bars).toBeGreaterThanOrEqual(16);
    expect(score.seconds).toBeCloseTo((bars * piece.beatsPerBar * 60) / piece.beatsPerMinute);
    expect((stepsOf(piece).at(-1) + 10) % 5).toBe(degreeStep(piece.home));
  });

  test("keeps to its scale, its loop and fundamentals below 2 kHz", () => {
    for (const { pitch, at, seconds } of score.notes) {
      expect([0, 2, 4, 7, 9]).toContain((pitch - piece.do + 120) % 12);
      expect(hertz(pitch)).toBeLessThan(2000);
      expect(at).toBeLessThan(score.seconds);
      expect(seconds).toBeGreaterThan(0);
    }
  });

  test("is audible through its whole loop, on fewer than 40 sources", () => {
    // At the default volumes the mixer takes off up to 10 dB, and the floor after it is -52 dBFS.
    expect(quietestMoment(piece).decibels).toBeGreaterThan(-42);
    expect(mostSources(piece)).toBeLessThan(40);
  });

  test("gives the flute one note at a time", () => {
    const flute = score.notes.filter(({ instrument }) => instrument === "flute");
    expect(flute.length > 1).toBe(piece.sections.some(({ lead }) => lead === "flute"));
    for (const [index, note] of flute.slice(1).entries()) {
      expect(note.at + 1e-9).toBeGreaterThan(flute[index].at + flute[index].seconds);
    }
  });

  test("has notes for every layer in every bar", () => {
    const bar = (piece.beatsPerBar * 60) / piece.beatsPerMinute;
    for (let start = -1e-6; start < score.seconds - bar / 2; start += bar) {
      const layers = notesBetween(score, start, start + bar, 6).map(({ layer }) => layer);
      expect(new Set(layers)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6]));
    }
  });
});

test("no two pieces share a key and mode, a tempo or an opening", () => {
  const pieces = Object.values(PIECES);
  const traits = [
    (piece) => [fromHome(piece, 0), piece.home].join(),
    (piece) => piece.beatsPerMinute,
    (piece) => stepsOf(piece).slice(0, 6).join(),
  ];
  for (const trait of traits) expect(new Set(pieces.map(trait)).size).toBe(pieces.length);
});

test("however time is cut up, each note of three loops is found once, in order", () => {
  const score = arrange(PIECES.zen);
  const expected = [0, 1, 2].flatMap((loop) => score.notes.map(({ at }) => loop * score.seconds + at));
  const cut = fc.oneof(fc.double({ min: 0, max: 3 * score.seconds, noNaN: true }), fc.constantFrom(...expected));
  check(
    fc.property(fc.array(cut), (cuts) => {
      const edges = [-1, ...cuts.toSorted((a, b) => a - b), 3 * score.seconds];
      const found = edges.slice(1).flatMap((to, index) => notesBetween(score, edges[index], to, 6));
      expect(found.map(({ at }) => at)).toEqual(expected);
    }),
    100,
  );
});

test.each([
  [{ roots: "1 6" }, "2 roots for 8 bars"],
  [{ figure: "a b z" }, '"z" is not one of the chord tones'],
  [{ pulse: "d 0 x" }, '"x" is not one of the percussion signs'],
])("a section with %o is refused", (mistake, message) => {
  expect(() => arrange({ ...PIECES.zen, sections: [{ ...PIECES.zen.sections[0], ...mistake }] })).toThrow(message);
});
