// The notes of hits and cues, in the key of every piece.
import { describe, expect, test } from "vitest";
import { eventNotes, interfaceNotes } from "../../src/audio/compose/cues.ts";
import { hitNotes } from "../../src/audio/compose/hits.ts";
import { hertz } from "../../src/audio/compose/note.ts";
import { CALM } from "../../src/audio/mood.ts";
import { PIECES } from "../../src/content/pieces/index.ts";
import { comboTier } from "../../src/rules/score.ts";
import { EVENTS, INTERFACE_CUES } from "./events.ts";

const hit = (count) => ({ count, tier: comboTier(count), tierRose: comboTier(count) > comboTier(count - 1) });

describe.each(Object.entries(PIECES))("in the key of %s", (_, key) => {
  const hits = Array.from({ length: 800 }, (_, index) => hitNotes(key, hit(index + 1)));
  const tune = hits.map(([lead]) => lead.pitch);
  const cues = [
    ...EVENTS.map((event) => eventNotes(key, event, CALM)),
    ...INTERFACE_CUES.map((name) => interfaceNotes(key, name)),
  ];

  test("ten hits climb, and later ones circle in the top octave", () => {
    for (let i = 1; i < 10; i++) expect([2, 3]).toContain(tune[i] - tune[i - 1]);
    for (let i = 10; i < tune.length; i++) {
      expect(tune[i]).not.toBe(tune[i - 1]);
      expect(tune[i]).toBeLessThanOrEqual(tune[9]);
      expect(tune[i]).toBeGreaterThan(tune[9] - 12);
    }
  });

  test("every note is in the scale and below 2 kHz", () => {
    for (const pitch of new Set([...hits, ...cues].flat().map((note) => note.pitch))) {
      expect([0, 2, 4, 7, 9]).toContain((pitch - key.do + 120) % 12);
      expect(hertz(pitch)).toBeLessThan(2000);
    }
  });

  test("each cue is its own, and starts at once", () => {
    expect(new Set(cues.map((notes) => JSON.stringify(notes))).size).toBe(cues.length);
    for (const notes of cues) expect(Math.min(...notes.map(({ at }) => at))).toBe(0);
  });
});

test("each tier has a fuller chord than the last, and a longer flourish where it is reached", () => {
  const size = (count) => hitNotes(PIECES.easy, hit(count)).length;
  for (const [lower, higher] of [
    [1, 3],
    [3, 5],
    [5, 10],
    [10, 20],
  ]) {
    expect(size(higher + 1)).toBeGreaterThan(size(lower + 1));
    expect(size(higher) - size(higher + 1)).toBeGreaterThan(size(lower) - size(lower + 1));
  }
});

test("hits 30 and 50 each have a longer flourish than the one before, and the hits between have none", () => {
  const sizes = [20, 30, 50, 21, 31, 49, 51].map((count) => hitNotes(PIECES.easy, hit(count)).length);
  expect(sizes[1]).toBeGreaterThan(sizes[0]);
  expect(sizes[2]).toBeGreaterThan(sizes[1]);
  expect(new Set(sizes.slice(3)).size).toBe(1);
});

test("the end of a short chain and an unknown event make no sound", () => {
  expect(eventNotes(PIECES.easy, { type: "comboEnded", count: 2 }, CALM)).toEqual([]);
  expect(eventNotes(PIECES.easy, { type: "somethingNew" }, CALM)).toEqual([]);
});
