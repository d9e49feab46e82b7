// Offline renders of the pieces: loops, differences, layers, pause and the end of a game.
import { expect } from "@playwright/test";
import { arrange } from "../../../src/audio/compose/score.ts";
import { PIECES } from "../../../src/content/pieces/index.ts";
import { quietestMoment } from "../../audio/mixdown.ts";
import { cut, decibels, difference, likeness, peak, pianoRoll, quietest, rms } from "./measure.ts";
import { DRAFT, LEAD_IN, mood, render, settings, test } from "./studio.ts";

const OPENING_SECONDS = 5;
const ENDING_SECONDS = 2.4;

/** The music alone. The hard piece opens on strings, whose waves are the same in every render. */
function band(studio, seconds, calls) {
  return render(studio, seconds, [[0, "apply", settings({ effects: 0 })], [0, "setPiece", "hard"], ...calls], DRAFT);
}

const changeInDecibels = (audio, plain, from, to) =>
  decibels(rms(cut(difference(audio, plain), from, to)) / rms(cut(plain, from, to)));

test("every piece is audible throughout, starts again on time, frees its nodes and differs from the others", async ({
  studio,
}) => {
  const rollFrom = (audio, start) => pianoRoll(cut(audio, start + LEAD_IN, start + OPENING_SECONDS - 0.1), 0.2);
  const openings = [];
  for (const [name, piece] of Object.entries(PIECES)) {
    const ending = arrange(piece).seconds - ENDING_SECONDS;
    const lull = quietestMoment(piece).at;
    const [first, seam, sparse] = await Promise.all([
      render(studio, OPENING_SECONDS, [[0, "setPiece", name]], DRAFT),
      render(studio, ENDING_SECONDS + OPENING_SECONDS, [[0, "setPiece", name, ending]], DRAFT),
      render(studio, 3, [[0, "setPiece", name, Math.max(0, lull - 2.4)]], DRAFT),
    ]);
    const opening = rollFrom(first, 0);

    expect(peak(cut(first, 0, 0.15)), `${name} before its first note`).toBeLessThan(1e-5);
    // A render that joins a piece midway lacks the notes that were already ringing.
    for (const heard of [cut(first, 0.3, OPENING_SECONDS), cut(seam, 2, 6), cut(sparse, 2.4, 3)]) {
      expect(decibels(quietest(heard, 0.1)), `${name} at its quietest`).toBeGreaterThan(-52);
    }
    expect(likeness(opening, rollFrom(seam, ENDING_SECONDS)), `${name} in its second loop`).toBeGreaterThan(0.93);
    expect(likeness(opening, rollFrom(seam, ENDING_SECONDS - 0.2)), `${name} heard off the beat`).toBeLessThan(0.85);
    expect(seam.sources.mostAtOnce, name).toBeLessThan(Math.min(40, seam.sources.made));
    for (const other of openings) {
      expect(likeness(opening, other.opening), `${name} against ${other.name}`).toBeLessThan(0.6);
    }
    openings.push({ name, opening });
  }
});

test("the nodes of a hundred notes are freed as they end", async ({ studio }) => {
  const { sources } = await band(studio, 12, []);
  expect(sources.made).toBeGreaterThan(100);
  expect(sources.mostAtOnce).toBeLessThan(40);
});

test("each tier and milestone adds a layer, and a hit within a tier adds none", async ({ studio }) => {
  const after = (count) => band(studio, 4, [[0, "setMood", mood({ hits: count })]]);
  let below = await after(1);
  expect(changeInDecibels(await after(2), below, 1, 4)).toBeLessThan(-60);
  for (const count of [3, 5, 10, 20, 30, 50]) {
    const audio = await after(count);
    expect(changeInDecibels(audio, below, 1, 4), `hit ${count}`).toBeGreaterThan(-18);
    expect(rms(audio)).toBeGreaterThan(rms(below));
    below = audio;
  }
});

test("layers leave when the chain breaks or a new game starts, and the piece plays on", async ({ studio }) => {
  const plain = await band(studio, 6, []);
  for (const ending of [
    ["setMood", mood()],
    ["setPiece", "hard"],
  ]) {
    const audio = await band(studio, 6, [
      [0, "setMood", mood({ hits: 20 })],
      [2, ...ending],
    ]);
    expect(changeInDecibels(audio, plain, 1, 2)).toBeGreaterThan(-10);
    expect(changeInDecibels(audio, plain, 5, 6)).toBeLessThan(-40);
  }
});

test("pause is quieter and has no layers, and resuming brings them back", async ({ studio }) => {
  const pause = ["apply", settings({ effects: 0, paused: true })];
  const plain = await band(studio, 4, []);
  const paused = await band(studio, 4, [[0, ...pause]]);
  const layered = await band(studio, 7, [[0, "setMood", mood({ hits: 20 })]]);
  const interrupted = await band(studio, 7, [
    [0, "setMood", mood({ hits: 20 })],
    [0, ...pause],
    [4, "apply", settings({ effects: 0 })],
  ]);
  expect(decibels(rms(paused) / rms(plain))).toBeCloseTo(-8, 0);
  expect(changeInDecibels(cut(interrupted, 0, 4), paused, 2.5, 4)).toBeLessThan(-40);
  expect(changeInDecibels(interrupted, layered, 6, 7)).toBeLessThan(-30);
});

test("the music makes way for a win and comes back, at once for a new game", async ({ studio }) => {
  const win = [1, "react", { type: "gameWon" }];
  const plain = await band(studio, 6, []);
  const won = await band(studio, 6, [win]);
  const restarted = await band(studio, 6, [win, [1.5, "setPiece", "hard"]]);
  const level = (audio, from, to) => decibels(rms(cut(audio, from, to)) / rms(cut(plain, from, to)));
  expect(level(won, 2.5, 3.5)).toBeLessThan(-15);
  expect(level(won, 5, 6)).toBeCloseTo(0, 0);
  expect(level(restarted, 2.5, 3.5)).toBeCloseTo(0, 0);
});

test("stopping in the middle of a flute note leaves silence, and another piece can follow", async ({ studio }) => {
  const calls = [
    [0, "setPiece", "menu"],
    [1, "setPiece", null],
    [4, "setPiece", "zen"],
  ];
  const audio = await render(studio, 5, calls, DRAFT);
  expect(peak(cut(audio, 0.5, 1))).toBeGreaterThan(0.05);
  expect(peak(cut(audio, 3, 4))).toBeLessThan(1e-4);
  expect(peak(cut(audio, 4, 5))).toBeGreaterThan(0.05);
});
