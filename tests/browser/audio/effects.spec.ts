// Offline renders of hits and cues: pitch, timing, level and silence.
import { expect } from "@playwright/test";
import { LEAD_VOICES } from "../../../src/audio/compose/lead-voices.ts";
import { PIECES } from "../../../src/content/pieces/index.ts";
import { AFTER_HIT, EVENTS, INTERFACE_CUES, OF_GOALS } from "../../audio/events.ts";
import { loudestMoment } from "../../audio/mixdown.ts";
import { cut, decibels, onset, peak, pitch, rms, shareAbove } from "./measure.ts";
import { hit, LIVE, mood, render, renderAround, renderReverb, settings, test } from "./studio.ts";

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

for (const [name, piece] of Object.entries(PIECES)) {
  test(`${name}: hits 1 to 10 climb its scale above all its layers, and hit 72 is not shrill`, async ({ studio }) => {
    const calls = [...withoutMusic(name), ...chain(counts(10), HIT_GAP), [5.5, "react", hit(72)]];
    const [audio, music] = await Promise.all([
      render(studio, 5.8, calls),
      renderAround(studio, name, loudestMoment(piece), [[0, "setMood", mood({ hits: 50 })]]),
    ]);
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

    expect(decibels(Math.min(...[...hits, late].map(peak)) / peak(music))).toBeGreaterThan(2);
  });
}

test("each lead instrument plays a hit's note at once, about as loud as the zheng", async ({ studio }) => {
  async function attackOn(lead) {
    const calls = [
      [0, "apply", { ...settings(), lead }],
      [0.4, "react", hit(2)],
    ];
    return cut(await render(studio, 0.7, calls), 0.4, 0.7);
  }
  const zheng = await attackOn("zheng");
  const levels = new Set();
  for (const lead of Object.keys(LEAD_VOICES)) {
    const audio = await attackOn(lead);
    levels.add(rms(audio).toFixed(4));
    expect(onset(audio, 0.01), lead).toBeLessThan(0.02);
    expect(Math.abs(decibels(rms(audio) / rms(zheng))), lead).toBeLessThan(3);
    // The guqin plays an octave lower, and it and the flute slide into their note.
    expect(Math.round(pitch(zheng) - pitch(cut(audio, 0.15, 0.3)) + 24) % 12, lead).toBe(0);
  }
  expect(levels.size).toBe(5);
});

test("every cue is heard within 20 ms of its event", async ({ studio }) => {
  const cues = [...EVENTS.map((event) => ["react", event]), ...INTERFACE_CUES.map((name) => ["cue", name])];
  const renders = await Promise.all(cues.map((cue) => render(studio, 0.6, [[0.4, ...cue]])));
  for (const [index, audio] of renders.entries()) {
    const label = JSON.stringify(cues[index]);
    expect(peak(cut(audio, 0, 0.4)), label).toBeLessThan(1e-5);
    expect(onset(cut(audio, 0.4, 0.6), 0.01), label).toBeLessThan(0.02);
    expect(peak(audio), label).toBeGreaterThan(0.05);
  }
});

test("cues that come with a hit stay 10 dB under its attack, and together leave its pitch clear", async ({
  studio,
}) => {
  const attackOf = async (events) =>
    cut(
      await render(
        studio,
        0.6,
        events.map((event) => [0.4, "react", event]),
      ),
      0.4,
      0.55,
    );
  const alone = await attackOf([hit(1)]);
  for (const event of [...AFTER_HIT, ...OF_GOALS]) {
    expect(decibels(rms(await attackOf([event])) / rms(alone)), JSON.stringify(event)).toBeLessThan(-10);
  }
  const together = await attackOf([hit(1), ...AFTER_HIT]);
  expect(pitch(together)).toBeCloseTo(pitch(alone), 1);
  expect(decibels(rms(together) / rms(alone))).toBeGreaterThan(-2);
});

test("volume 0, mute and a hidden tab are silent, and each volume spares the other", async ({ studio }) => {
  const music = [0, "setPiece", "hard"];
  const effect = [0.5, "react", hit(1)];
  const peakWith = async (changes, ...calls) =>
    peak(await render(studio, 1, [[0, "apply", settings(changes)], ...calls]));
  for (const changes of [{ master: 0 }, { muted: true }, { hidden: true }, { music: 0, effects: 0 }]) {
    expect(await peakWith(changes, music, effect), JSON.stringify(changes)).toBe(0);
  }
  expect(await peakWith({ music: 0 }, music)).toBe(0);
  expect(await peakWith({ effects: 0 }, effect)).toBe(0);
  expect(await peakWith({ music: 0 }, effect)).toBeGreaterThan(0.05);
  expect(await peakWith({ effects: 0 }, music)).toBeGreaterThan(0.05);
});

test("hiding the tab cuts off what is ringing, and the music is back when it shows", async ({ studio }) => {
  const audio = await render(studio, 4, [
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
  test(`50 hits ${label} at full volume neither throw nor clip`, async ({ studio }) => {
    const audio = await render(
      studio,
      3,
      [
        [0, "apply", settings({ master: 1, music: 1, effects: 1 })],
        [0, "setPiece", "hard"],
        [1, "setMood", mood({ hits: 50 })],
        ...counts(50).map((count) => [1 + count * gap, "react", hit(count)]),
      ],
      LIVE,
    );
    expect(peak(cut(audio, 1, 3))).toBeGreaterThan(peak(cut(audio, 0, 1)));
    expect(peak(audio)).toBeLessThan(0.99);
    expect(audio.sources.made).toBeGreaterThan(250);
    expect(audio.sources.mostAtOnce).toBeLessThan(120);
  });
}

test("the reverb fades evenly for a second and a half, with no step where its response is repeated", async ({
  studio,
}) => {
  const audio = await renderReverb(studio, 2);
  const levels = counts(14).map((tenth) => decibels(rms(cut(audio, tenth / 10, (tenth + 1) / 10))));
  for (const [index, level] of levels.slice(1).entries()) {
    expect(levels[index] - level).toBeGreaterThan(2);
    expect(levels[index] - level).toBeLessThan(5.5);
  }
  expect(shareAbove(cut(audio, 1, 1.5), 4000)).toBeLessThan(shareAbove(cut(audio, 0, 0.5), 4000) / 2);
});
