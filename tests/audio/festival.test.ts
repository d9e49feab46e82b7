// The notes of a Festival in every piece, and of Rush as its time runs out.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { eventNotes } from "../../src/audio/compose/cues.ts";
import { createSequencer } from "../../src/audio/compose/sequencer.ts";
import { CALM } from "../../src/audio/mood.ts";
import { PIECES } from "../../src/content/pieces/index.ts";
import { check } from "../support/property.ts";

const FESTIVE = { ...CALM, festival: true };
const isOf = (name) => (note) => note.instrument === name;

/** What is played after a hit's own notes. */
function afterHit(piece, count, mood) {
  const hit = { type: "comboHit", count, tier: 0, tierRose: false };
  return eventNotes(piece, hit, mood).slice(eventNotes(piece, hit, CALM).length);
}

describe.each(Object.entries(PIECES))("in %s", (_, piece) => {
  const beat = 60 / piece.beatsPerMinute;

  test("the band comes in on the next beat, though that was scheduled already, and plays until the end", () => {
    const sequencer = createSequencer(piece);
    expect(sequencer(0, 5.5 * beat, CALM).filter(isOf("cymbal"))).toEqual([]);
    const notes = sequencer(5.5 * beat, 20.5 * beat, FESTIVE, 4.9 * beat);
    expect(Math.min(...notes.map(({ at }) => at))).toBeCloseTo(5 * beat);
    for (let index = 5; index < 20; index++) {
      const inBeat = notes.filter(({ at }) => Math.floor(at / beat + 1e-6) === index);
      expect(inBeat.filter((note) => note.instrument === "drum" && note.at < (index + 0.01) * beat)).toHaveLength(1);
      expect(inBeat.some(isOf("cymbal"))).toBe(true);
    }
    expect(sequencer(20.5 * beat, 30 * beat, CALM)).toEqual(createSequencer(piece)(20.5 * beat, 30 * beat, CALM));
  });

  test("the band, the signs and the answers keep to the scale", () => {
    const answers = Array.from({ length: 18 }, (_, index) => afterHit(piece, index + 1, FESTIVE));
    const signs = [0.6, 0.7, 0.8, 0.9, 1].map((meter) => afterHit(piece, 1, { ...CALM, meter }));
    for (const notes of [createSequencer(piece)(0, 8 * beat, FESTIVE), ...answers, ...signs]) {
      expect(notes.length).toBeGreaterThan(0);
      for (const { pitch } of notes) expect([0, 2, 4, 7, 9]).toContain((pitch - piece.do + 120) % 12);
    }
  });
});

test("the sign is silent while the meter is low, and rises as it fills", () => {
  const signAt = (meter) => afterHit(PIECES.easy, 1, { ...CALM, meter });
  expect(signAt(0.5)).toEqual([]);
  const pitches = [0.6, 0.7, 0.8, 0.95].map((meter) => signAt(meter)[0].pitch);
  for (let i = 1; i < pitches.length; i++) expect(pitches[i]).toBeGreaterThan(pitches[i - 1]);
});

/** A minute of a piece, asked for in windows of these lengths in turn. */
function minuteOf(piece, lengths) {
  const sequencer = createSequencer(piece);
  const notes = [];
  for (let from = -0.01, index = 0; from < 60; index++) {
    const to = from + lengths[index % lengths.length];
    notes.push(...sequencer(from, to, { ...CALM, secondsLeft: 60 - from }));
    from = to;
  }
  return notes;
}

test("Rush has more notes in each quarter of its minute, and other pieces take no notice of the clock", () => {
  const notes = minuteOf(PIECES.rush, [0.25]);
  const quarters = [0, 1, 2, 3].map((quarter) => notes.filter(({ at }) => Math.floor(at / 15) === quarter).length);
  for (let i = 1; i < quarters.length; i++) expect(quarters[i]).toBeGreaterThan(quarters[i - 1]);
  const early = (some) => some.filter(({ at }) => at < 59);
  expect(early(minuteOf(PIECES.hard, [0.25]))).toEqual(early(createSequencer(PIECES.hard)(0, 60, CALM)));
});

test("however time is cut up, Rush quickens from 120 to 168 beats a minute without losing its place", () => {
  const isTuned = ({ instrument }) => ["zheng", "pipa", "flute"].includes(instrument);
  const tune = (notes) => notes.filter(isTuned).map(({ pitch }) => pitch);
  const steady = tune(createSequencer(PIECES.rush)(0, 90, CALM));
  check(
    fc.property(fc.array(fc.double({ min: 0.1, max: 0.35, noNaN: true }), { minLength: 1 }), (lengths) => {
      const notes = minuteOf(PIECES.rush, lengths);
      expect(tune(notes)).toEqual(steady.slice(0, tune(notes).length));
      // The high block marks every second beat.
      const blocks = notes.filter(isOf("block"));
      const highest = Math.max(...blocks.map(({ pitch }) => pitch));
      const ticks = blocks.filter(({ pitch }) => pitch === highest).map(({ at }) => at);
      const gaps = ticks.slice(1).map((at, index) => at - ticks[index]);
      expect(120 / gaps[0]).toBeCloseTo(120);
      expect(120 / gaps.at(-1)).toBeCloseTo(168);
      for (let i = 1; i < gaps.length; i++) expect(gaps[i]).toBeLessThan(gaps[i - 1] + 1e-6);
    }),
    10,
  );
});
