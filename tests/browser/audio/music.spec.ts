// Offline renders of the pieces: loops, differences, layers, pause and the end of a game.
import { expect, test } from "@playwright/test";
import { arrange } from "../../../src/audio/compose/score.ts";
import { PIECES } from "../../../src/content/pieces/index.ts";
import { cut, decibels, difference, likeness, peak, pianoRoll, quietest, rms } from "./measure.ts";
import { hit, openStudio, render, settings } from "./studio.ts";

/** Holds every fundamental, and renders a whole piece quickly. */
const DRAFT_RATE = 12_000;
const OPENING_SECONDS = 5;

test.beforeEach(({ page }) => openStudio(page));

/** The music alone. The hard piece opens on strings, whose waves are the same in every render. */
function band(page, seconds, calls) {
  return render(page, seconds, [[0, "apply", settings({ effects: 0 })], [0, "setPiece", "hard"], ...calls], DRAFT_RATE);
}

const changeInDecibels = (audio, plain, from, to) =>
  decibels(rms(cut(difference(audio, plain), from, to)) / rms(cut(plain, from, to)));

test("every piece is audible throughout, starts again on time, frees its nodes and differs from the others", async ({
  page,
}) => {
  const openings = [];
  for (const [name, piece] of Object.entries(PIECES)) {
    const loop = arrange(piece).seconds;
    const audio = await render(page, loop + OPENING_SECONDS, [[0, "setPiece", name]], DRAFT_RATE);
    const rollFrom = (start) => pianoRoll(cut(audio, start + 0.2, start + OPENING_SECONDS - 0.1), 0.2);
    const opening = rollFrom(0);

    expect(peak(cut(audio, 0, 0.15)), `${name} before its first note`).toBeLessThan(1e-5);
    expect(decibels(quietest(cut(audio, 0.3, loop + 4), 0.1)), `${name} at its quietest`).toBeGreaterThan(-52);
    expect(likeness(opening, rollFrom(loop)), `${name} in its second loop`).toBeGreaterThan(0.93);
    expect(likeness(opening, rollFrom(loop - 0.2)), `${name} heard off the beat`).toBeLessThan(0.85);
    expect(audio.sources.made).toBeGreaterThan(100);
    expect(audio.sources.mostAtOnce).toBeLessThan(40);
    for (const other of openings) {
      expect(likeness(opening, other.opening), `${name} against ${other.name}`).toBeLessThan(0.6);
    }
    openings.push({ name, opening });
  }
});

test("each tier adds a layer, and a hit within a tier adds none", async ({ page }) => {
  const after = (count) => band(page, 4, [[0, "react", hit(count)]]);
  let below = await after(1);
  expect(changeInDecibels(await after(2), below, 1, 4)).toBeLessThan(-60);
  for (const count of [3, 5, 10, 20]) {
    const audio = await after(count);
    expect(changeInDecibels(audio, below, 1, 4), `hit ${count}`).toBeGreaterThan(-18);
    expect(rms(audio)).toBeGreaterThan(rms(below));
    below = audio;
  }
});

test("layers leave when the chain breaks or a new game starts, and the piece plays on", async ({ page }) => {
  const plain = await band(page, 6, []);
  for (const ending of [
    ["react", { type: "comboEnded", count: 20 }],
    ["setPiece", "hard"],
  ]) {
    const audio = await band(page, 6, [
      [0, "react", hit(20)],
      [2, ...ending],
    ]);
    expect(changeInDecibels(audio, plain, 1, 2)).toBeGreaterThan(-10);
    expect(changeInDecibels(audio, plain, 5, 6)).toBeLessThan(-40);
  }
});

test("pause is quieter and has no layers, and resuming brings them back", async ({ page }) => {
  const pause = ["apply", settings({ effects: 0, paused: true })];
  const plain = await band(page, 4, []);
  const paused = await band(page, 4, [[0, ...pause]]);
  const layered = await band(page, 7, [[0, "react", hit(20)]]);
  const interrupted = await band(page, 7, [
    [0, "react", hit(20)],
    [0, ...pause],
    [4, "apply", settings({ effects: 0 })],
  ]);
  expect(decibels(rms(paused) / rms(plain))).toBeCloseTo(-8, 0);
  expect(changeInDecibels(cut(interrupted, 0, 4), paused, 2.5, 4)).toBeLessThan(-40);
  expect(changeInDecibels(interrupted, layered, 6, 7)).toBeLessThan(-30);
});

test("the music makes way for a win and comes back, at once for a new game", async ({ page }) => {
  const win = [1, "react", { type: "gameWon" }];
  const plain = await band(page, 6, []);
  const won = await band(page, 6, [win]);
  const restarted = await band(page, 6, [win, [1.5, "setPiece", "hard"]]);
  const level = (audio, from, to) => decibels(rms(cut(audio, from, to)) / rms(cut(plain, from, to)));
  expect(level(won, 2.5, 3.5)).toBeLessThan(-15);
  expect(level(won, 5, 6)).toBeCloseTo(0, 0);
  expect(level(restarted, 2.5, 3.5)).toBeCloseTo(0, 0);
});

test("stopping in the middle of a flute note leaves silence, and another piece can follow", async ({ page }) => {
  const calls = [
    [0, "setPiece", "menu"],
    [1, "setPiece", null],
    [4, "setPiece", "zen"],
  ];
  const audio = await render(page, 5, calls, DRAFT_RATE);
  expect(peak(cut(audio, 0.5, 1))).toBeGreaterThan(0.05);
  expect(peak(cut(audio, 3, 4))).toBeLessThan(1e-4);
  expect(peak(cut(audio, 4, 5))).toBeGreaterThan(0.05);
});
