// A dry sum of a whole loop from the real waves: finds the moments that are worth rendering in a browser.
import { hertz } from "../../src/audio/compose/note.ts";
import { arrange, notesBetween, topLayer } from "../../src/audio/compose/score.ts";
import { INSTRUMENTS } from "../../src/audio/synthesis/instruments.ts";
import { SAMPLE_RATE, synthesise } from "../../src/audio/synthesis/modal.ts";

/** Aliasing moves a partial but keeps its level, and only levels are read here. */
const RATE = 4000;
/** The stretch over which quiet is measured: 100 ms. */
const STRETCH = RATE / 10;
/** The music player makes a note's source this many seconds before it starts. */
const LOOK_AHEAD = 0.35;

const waves = new Map();

function waveFor({ instrument, pitch }) {
  const { pitches, timbre } = INSTRUMENTS[instrument];
  const nearest = pitches.reduce((best, other) => (Math.abs(other - pitch) < Math.abs(best - pitch) ? other : best));
  const name = `${instrument} ${nearest}`;
  if (!waves.has(name)) waves.set(name, synthesise(timbre(hertz(nearest))));
  return { wave: waves.get(name), stride: (2 ** ((pitch - nearest) / 12) * SAMPLE_RATE) / RATE };
}

function mixDown(score, layer) {
  const mix = new Float32Array(Math.round(score.seconds * RATE));
  for (const note of notesBetween(score, 0, score.seconds, layer)) {
    const start = Math.round(note.at * RATE);
    const length = note.seconds * RATE;
    if (note.instrument === "flute") {
      const turn = (2 * Math.PI * hertz(note.pitch)) / RATE;
      for (let i = 0; i < length; i++) mix[(start + i) % mix.length] += note.level * Math.sin(turn * i);
    } else {
      const { wave, stride } = waveFor(note);
      const end = Math.min(length, wave.length / stride);
      for (let i = 0; i < end; i++) mix[(start + i) % mix.length] += note.level * wave[Math.floor(i * stride)];
    }
  }
  return mix;
}

/** The quietest 100 ms without layers: seconds into the loop, and dBFS before the mixer and its reverb. */
export function quietestMoment(piece) {
  const mix = mixDown(arrange(piece), 0);
  let least = { at: 0, power: Infinity };
  for (let start = 0; start + STRETCH <= mix.length; start += STRETCH) {
    let power = 0;
    for (let i = start; i < start + STRETCH; i++) power += mix[i] ** 2 / STRETCH;
    if (power < least.power) least = { at: start / RATE, power };
  }
  return { at: least.at, decibels: 10 * Math.log10(least.power) };
}

/** Seconds into the loop of the highest peak with all layers. */
export function loudestMoment(piece) {
  const mix = mixDown(arrange(piece), topLayer(Infinity));
  let loudest = 0;
  for (let i = 0; i < mix.length; i++) if (Math.abs(mix[i]) > Math.abs(mix[loudest])) loudest = i;
  return loudest / RATE;
}

/** The most note sources that are waiting, held or dying at once, without layers. */
export function mostSources(piece) {
  const score = arrange(piece);
  const notes = notesBetween(score, 0, 2 * score.seconds, 0).filter(({ instrument }) => instrument !== "flute");
  const ends = notes.map(({ at, seconds, instrument }) => at + seconds + INSTRUMENTS[instrument].releaseSeconds);
  return Math.max(...notes.map(({ at }, last) => ends.filter((end, i) => i <= last && end > at - LOOK_AHEAD).length));
}
