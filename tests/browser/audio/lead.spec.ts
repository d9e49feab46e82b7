// Offline renders of the Versus piece as the lead changes.
import { expect } from "@playwright/test";
import { withLead } from "../../../src/audio/compose/lead.ts";
import { PIECES } from "../../../src/content/pieces/index.ts";
import { loudestMoment } from "../../audio/mixdown.ts";
import { cut, decibels, difference, likeness, peak, pianoRoll, rms } from "./measure.ts";
import { DRAFT, hit, LEAD_IN, mood, render, renderAround, settings, test } from "./studio.ts";

const SECONDS = 3;
const BEAT = 60 / PIECES.versus.beatsPerMinute;
/** The first beat that is not yet scheduled at 0.5 s. */
const CHANGE = LEAD_IN + 2 * BEAT;

/** The music alone. It opens on strings, whose waves are the same in every render. */
const band = (studio, calls) =>
  render(studio, SECONDS, [[0, "apply", settings({ effects: 0 })], [0, "setPiece", "versus"], ...calls], DRAFT);

const often = (changes) => [0.5, 0.9, 1.3, 1.7].map((at) => [at, "setMood", mood(changes)]);

for (const count of [1, 20]) {
  test(`after hit ${count}, behind, level and ahead part on a beat and sound unlike each other`, async ({ studio }) => {
    const [behind, level, ahead] = await Promise.all(
      [-1, 0, 1].map((lead) => band(studio, [[0, "setMood", mood({ hits: count })], ...often({ hits: count, lead })])),
    );
    const roll = (audio) => pianoRoll(cut(audio, CHANGE, SECONDS), BEAT / 2);
    for (const [one, other] of [
      [behind, level],
      [ahead, level],
      [behind, ahead],
    ]) {
      const change = difference(one, other);
      expect(peak(cut(change, 0, CHANGE - 0.005))).toBeLessThan(1e-4);
      expect(peak(cut(change, CHANGE, CHANGE + 0.03))).toBeGreaterThan(0.01);
      expect(decibels(rms(cut(change, CHANGE, SECONDS)) / rms(cut(other, CHANGE, SECONDS)))).toBeGreaterThan(-6);
      expect(likeness(roll(one), roll(other))).toBeLessThan(0.85);
    }
  });
}

test("a new game starts level", async ({ studio }) => {
  const [level, restarted] = await Promise.all([
    band(studio, []),
    band(studio, [
      [0.5, "setMood", mood({ lead: 1 })],
      [0.5, "setPiece", "versus"],
    ]),
  ]);
  expect(peak(difference(restarted, level))).toBeLessThan(1e-4);
});

test("a hit peaks 2 dB above all layers when behind or ahead", async ({ studio }) => {
  const struck = await render(studio, 0.6, [
    [0, "apply", settings({ music: 0 })],
    [0, "setPiece", "versus"],
    [0.4, "react", hit(1)],
  ]);
  for (const lead of [-1, 1]) {
    const music = await renderAround(studio, "versus", loudestMoment(withLead(PIECES.versus, lead)), [
      [0, "setMood", mood({ hits: 50, lead })],
    ]);
    expect(decibels(peak(struck) / peak(music))).toBeGreaterThan(2);
  }
});
