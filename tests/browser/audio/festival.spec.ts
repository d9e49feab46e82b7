// Offline renders of a Festival inside a chain of a whole Classic board.
import { expect } from "@playwright/test";
import { PIECES } from "../../../src/content/pieces/index.ts";
import { loudestMoment } from "../../audio/mixdown.ts";
import { cut, decibels, difference, peak, rms, shareInKey } from "./measure.ts";
import { DRAFT, hit, LEAD_IN, mood, render, renderAround, settings, test } from "./studio.ts";

/** This is faster than any person, so that as much as possible sounds at once. */
const HIT_GAP = 0.25;
const [FIRST_FESTIVE, LAST_FESTIVE] = [16, 62];

function pair(count) {
  const festival = count >= FIRST_FESTIVE && count <= LAST_FESTIVE;
  const meter = count <= LAST_FESTIVE ? Math.min(1, count / FIRST_FESTIVE) : 0;
  const events = [
    count === LAST_FESTIVE + 1 && { type: "festivalEnded", pairs: LAST_FESTIVE - FIRST_FESTIVE },
    { type: "pairRemoved" },
    hit(count),
    count === FIRST_FESTIVE && { type: "festivalBegan" },
    count === 72 && { type: "chainPerfect", count },
  ];
  return [
    [count * HIT_GAP, "setMood", mood({ hits: count, meter, festival })],
    ...events.filter(Boolean).map((event) => [count * HIT_GAP, "react", event]),
  ];
}

test("a Festival inside a chain of 72 hits stays in key and does not clip at full volume", async ({ studio }) => {
  const audio = await render(studio, 21, [
    [0, "apply", settings({ master: 1, music: 1, effects: 1 })],
    [0, "setPiece", "hard"],
    ...Array.from({ length: 72 }, (_, index) => pair(index + 1)).flat(),
  ]);
  expect(peak(audio)).toBeLessThan(0.99);
  for (let from = 0; from < 21; from += 3) {
    const stretch = cut(audio, from, from + 3);
    expect(shareInKey(stretch, PIECES.hard.do), `from ${from} s`).toBeGreaterThan(0.9);
  }
});

test("the band is heard from the next beat until the Festival ends", async ({ studio }) => {
  const beat = LEAD_IN + (2 * 60) / PIECES.hard.beatsPerMinute;
  const music = (...calls) =>
    render(studio, 7, [[0, "apply", settings({ effects: 0 })], [0, "setPiece", "hard"], ...calls], DRAFT);
  const plain = await music();
  const festive = await music([beat - 0.05, "setMood", mood({ festival: true })], [3.5, "setMood", mood()]);
  const band = difference(festive, plain);
  expect(peak(cut(band, 0, beat - 0.005))).toBeLessThan(1e-4);
  expect(peak(cut(band, beat, beat + 0.03))).toBeGreaterThan(0.01);
  const share = (from, to) => decibels(rms(cut(band, from, to)) / rms(cut(plain, from, to)));
  expect(share(beat, 3.5)).toBeGreaterThan(-8);
  expect(share(6, 7)).toBeLessThan(-40);
});

test("in every piece, a hit peaks above all layers together with the band and the last seconds", async ({ studio }) => {
  const fullest = [0, "setMood", mood({ hits: 50, festival: true, secondsLeft: 5 })];
  const struck = await render(studio, 0.6, [[0.4, "react", hit(51)]]);
  for (const [name, piece] of Object.entries(PIECES)) {
    const music = await renderAround(studio, name, loudestMoment(piece), [fullest]);
    expect.soft(decibels(peak(struck) / peak(music)), name).toBeGreaterThan(2);
  }
});
