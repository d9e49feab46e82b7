// How the music follows the lead of a match: what changes, and when.
import fc from "fast-check";
import { expect, test } from "vitest";
import { withLead } from "../../src/audio/compose/lead.ts";
import { arrange, notesBetween } from "../../src/audio/compose/score.ts";
import { createSequencer } from "../../src/audio/compose/sequencer.ts";
import { CALM } from "../../src/audio/mood.ts";
import { PIECES } from "../../src/content/pieces/index.ts";
import { check } from "../support/property.ts";

const { versus, hard } = PIECES;
const BEAT = 60 / versus.beatsPerMinute;
/** Seconds by which a note on the beat may be rounded. */
const SLACK = 1e-6;
const LEADS = [-1, 0, 1];
const moodWith = (hits, lead) => ({ ...CALM, hits, lead });
const scores = new Map(LEADS.map((lead) => [lead, arrange(withLead(versus, lead))]));

test.each([0, 1, 2, 3, 4])("at tier %i, each lead has notes of its own in every bar", (tier) => {
  const bar = versus.beatsPerBar * BEAT;
  for (let start = -SLACK; start < scores.get(0).seconds - BEAT; start += bar) {
    const bars = LEADS.map((lead) =>
      notesBetween(scores.get(lead), start, start + bar, tier).map(
        ({ instrument, pitch, at }) => `${instrument} ${pitch} ${at.toFixed(3)}`,
      ),
    );
    for (const notes of bars) {
      const others = bars.filter((other) => other !== notes).flat();
      expect(notes.filter((note) => !others.includes(note)).length).toBeGreaterThanOrEqual(3);
    }
  }
});

test("however time is cut up, a change of lead falls on the next beat, and no note is lost or doubled", () => {
  const lead = fc.constantFrom(...LEADS);
  const lengths = fc.array(fc.double({ min: 0.01, max: 0.35, noNaN: true }), { maxLength: 10 });
  const moment = fc.record({ beat: fc.integer({ min: 1, max: 300 }), early: fc.integer({ min: 0, max: 9 }) });
  check(
    fc.property(lead, lead, moment, lengths, (before, after, { beat, early }, lengths) => {
      const sequencer = createSequencer(versus);
      const asked = (beat - early / 10) * BEAT - 0.002;
      const change = beat * BEAT - SLACK;
      const end = change + 10 * BEAT;
      let from = asked;
      const heard = sequencer(-SLACK - 0.002, from, moodWith(20, before));
      for (const length of lengths) {
        heard.push(...sequencer(from, from + length, moodWith(20, after)));
        from += length;
      }
      heard.push(...sequencer(from, end, moodWith(20, after)));
      const expected = [
        ...notesBetween(scores.get(before), 0, change, 4),
        ...notesBetween(scores.get(after), change, end, 4),
      ];
      const recent = (notes) => notes.filter(({ at }) => at > asked - BEAT);
      expect(recent(heard)).toEqual(recent(expected));
    }),
    40,
  );
});

test("a lead that is lost before the next beat is never heard", () => {
  const sequencer = createSequencer(versus);
  const heard = [...sequencer(0.1, 0.3, moodWith(0, 1)), ...sequencer(0.3, 3, CALM)];
  expect(heard).toEqual(notesBetween(scores.get(0), 0.1, 3, 0));
});

test("other pieces take no notice of the lead", () => {
  for (const lead of LEADS)
    expect(createSequencer(hard)(0, 5, moodWith(20, lead))).toEqual(notesBetween(arrange(hard), 0, 5, 4));
});
