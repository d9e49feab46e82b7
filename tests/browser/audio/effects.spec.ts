// Offline renders of hits and cues: pitch, timing, level and silence.
import { expect, test } from "@playwright/test";
import { PIECES } from "../../../src/content/pieces/index.ts";
import { EVENTS } from "../../audio/events.ts";
import { cut, decibels, onset, peak, pitch, shareAbove } from "./measure.ts";
import { hit, openStudio, render, settings } from "./studio.ts";

const PENTATONIC = [0, 2, 4, 7, 9];
const HIT_GAP = 0.4;
/** The pitch of 2 kHz. */
const SHRILL = 95.2;

const counts = (length) => Array.from({ length }, (_, index) => index + 1);
const chain = (hits, gap) => hits.map((count) => [count * gap, "react", hit(count)]);
const withoutMusic = (name) => [
  [0, "apply", settings({ music: 0 })],
  [0, "setPiece", name],
];

test.beforeEach(({ page }) => openStudio(page));

for (const [name, piece] of Object.entries(PIECES)) {
  test(`${name}: hits 1 to 10 climb its scale above the music, and hit 72 is not shrill`, async ({ page }) => {
    const calls = [...withoutMusic(name), ...chain(counts(10), HIT_GAP), [5.5, "react", hit(72)]];
    const audio = await render(page, 6, calls);
    const hits = counts(10).map((count) => cut(audio, count * HIT_GAP, count * HIT_GAP + 0.12));
    const pitches = hits.map(pitch);
    for (const [index, heard] of pitches.entries()) {
      expect(heard).toBeCloseTo(Math.round(heard), 0.5);
      expect(PENTATONIC).toContain((Math.round(heard) - piece.do + 120) % 12);
      if (index > 0) expect([2, 3]).toContain(Math.round(heard - pitches[index - 1]));
    }

    const late = cut(audio, 5.5, 5.8);
    expect(pitch(late)).toBeGreaterThan(pitches[4]);
    expect(pitch(late)).toBeLessThan(Math.min(SHRILL, pitches[9] + 0.5));
    expect(shareAbove(late, 4000)).toBeLessThan(0.02);

    const music = await render(page, 8, [[0, "setPiece", name]], 22_050);
    expect(decibels(Math.min(...hits.map(peak)) / peak(music))).toBeGreaterThan(2);
  });
}

test("every cue is heard within 20 ms of its event", async ({ page }) => {
  const cues = [...EVENTS.map((event) => ["react", event]), ["cue", "cursor"], ["cue", "button"]];
  for (const cue of cues) {
    const audio = await render(page, 0.6, [[0.4, ...cue]]);
    const label = JSON.stringify(cue);
    expect(peak(cut(audio, 0, 0.4)), label).toBeLessThan(1e-5);
    expect(onset(cut(audio, 0.4, 0.6), 0.01), label).toBeLessThan(0.02);
    expect(peak(audio), label).toBeGreaterThan(0.05);
  }
});

test("volume 0, mute and a hidden tab are silent, and each volume spares the other", async ({ page }) => {
  const music = [0, "setPiece", "hard"];
  const effect = [0.5, "react", hit(1)];
  const peakWith = async (changes, ...calls) =>
    peak(await render(page, 1, [[0, "apply", settings(changes)], ...calls]));
  for (const changes of [{ master: 0 }, { muted: true }, { hidden: true }, { music: 0, effects: 0 }]) {
    expect(await peakWith(changes, music, effect), JSON.stringify(changes)).toBe(0);
  }
  expect(await peakWith({ music: 0 }, music)).toBe(0);
  expect(await peakWith({ effects: 0 }, effect)).toBe(0);
  expect(await peakWith({ music: 0 }, effect)).toBeGreaterThan(0.05);
  expect(await peakWith({ effects: 0 }, music)).toBeGreaterThan(0.05);
});

test("hiding the tab cuts off what is ringing, and the music is back when it shows", async ({ page }) => {
  const audio = await render(page, 4, [
    [0, "setPiece", "menu"],
    [0.9, "react", hit(20)],
    [1, "apply", settings({ hidden: true })],
    [3, "apply", settings()],
  ]);
  expect(peak(cut(audio, 0.9, 1))).toBeGreaterThan(0.05);
  expect(peak(cut(audio, 1.05, 3))).toBe(0);
  expect(peak(cut(audio, 3, 4))).toBeGreaterThan(0.05);
});

for (const [label, gap] of [
  ["in a second", 0.02],
  ["at one instant", 0],
]) {
  test(`50 hits ${label} at full volume neither throw nor clip`, async ({ page }) => {
    const audio = await render(page, 3, [
      [0, "apply", settings({ master: 1, music: 1, effects: 1 })],
      [0, "setPiece", "hard"],
      ...counts(50).map((count) => [1 + count * gap, "react", hit(count)]),
    ]);
    expect(peak(cut(audio, 1, 3))).toBeGreaterThan(peak(cut(audio, 0, 1)));
    expect(peak(audio)).toBeLessThan(0.99);
    expect(audio.sources.made).toBeGreaterThan(250);
    expect(audio.sources.mostAtOnce).toBeLessThan(120);
  });
}
