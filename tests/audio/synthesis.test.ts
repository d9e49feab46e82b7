// The computed waves: in tune, at a known level, and silent at both ends.
import { expect, test } from "vitest";
import { hertz } from "../../src/audio/compose/note.ts";
import { INSTRUMENTS } from "../../src/audio/synthesis/instruments.ts";
import { SAMPLE_RATE, synthesise } from "../../src/audio/synthesis/modal.ts";

test.each(Object.entries(INSTRUMENTS))("%s peaks at 1 and neither starts nor ends with a click", (_, instrument) => {
  for (const pitch of instrument.pitches) {
    const wave = synthesise(instrument.timbre(hertz(pitch)));
    expect(wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)).toBe(1);
    expect(Math.abs(wave[0]) + Math.abs(wave.at(-1))).toBe(0);
  }
});

test("a mode rings at its frequency, and falls to 1/e in its decay time", () => {
  const contact = { hz: 1000, gain: 0, decay: 0.01 };
  const wave = synthesise({ seconds: 2, modes: [{ hz: 440.5, gain: 1, decay: 0.5 }], contact });
  const rises = wave.subarray(0, SAMPLE_RATE).filter((sample, i) => wave[i - 1] < 0 && sample >= 0);
  expect(rises).toHaveLength(440);
  expect(Math.max(...wave.subarray(SAMPLE_RATE / 2, SAMPLE_RATE / 2 + 200))).toBeCloseTo(1 / Math.E, 2);
});
