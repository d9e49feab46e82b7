// The synthesis parameters of each plucked or struck instrument.
import type { StruckInstrument } from "../compose/note.ts";
import { createNoise, type Mode, type Timbre } from "./modal.ts";

export type Instrument = Readonly<{
  /** The pitches at which a wave is computed. A note plays the nearest one faster or slower. */
  pitches: readonly number[];
  /** How long a damped note takes to die. */
  releaseSeconds: number;
  /** How long a bent note takes to reach its pitch. */
  bendSeconds: number;
  timbre(hz: number): Timbre;
}>;

type StringModel = Readonly<{
  /** Where it is plucked, as a share of its length. Nearer the bridge is more nasal. */
  pluckAt: number;
  /** The fundamental's decay time at 220 Hz, in seconds. */
  decay: number;
  /** The sound box's main resonance. */
  bodyHz: number;
  /** Partials above this are weaker and shorter. */
  brightHz: number;
}>;

const STRING_PARTIALS = 28;
/** A stiff string's partials lie a little above the harmonic series. */
const STIFFNESS = 0.00005;

const ZHENG: StringModel = { pluckAt: 0.15, decay: 1.7, bodyHz: 380, brightHz: 4800 };
const PIPA: StringModel = { pluckAt: 0.09, decay: 0.7, bodyHz: 620, brightHz: 5200 };
const GUQIN: StringModel = { pluckAt: 0.22, decay: 2.4, bodyHz: 300, brightHz: 1900 };

export const INSTRUMENTS: Readonly<Record<StruckInstrument, Instrument>> = {
  zheng: {
    pitches: [47, 57, 67, 77, 87],
    releaseSeconds: 0.25,
    bendSeconds: 0.13,
    timbre: (hz) => ({ seconds: 2.8, modes: stringModes(hz, ZHENG), contact: { hz: 2600, gain: 0.3, decay: 0.004 } }),
  },
  pipa: {
    pitches: [57, 68, 79],
    releaseSeconds: 0.1,
    bendSeconds: 0.08,
    timbre: (hz) => ({ seconds: 1.2, modes: stringModes(hz, PIPA), contact: { hz: 3000, gain: 0.35, decay: 0.005 } }),
  },
  chime: {
    pitches: [66, 77, 88],
    releaseSeconds: 0.4,
    bendSeconds: 0.1,
    timbre: (hz) => ({
      seconds: 1.8,
      // The two lowest modes beat slowly against each other, as in a real bell.
      modes: barModes(hz, [
        [1, 1, 0.5],
        [1.003, 0.25, 0.7],
        [2, 0.22, 0.3],
        [3.01, 0.14, 0.14],
        [4.17, 0.12, 0.06],
        [5.43, 0.07, 0.03],
      ]),
      contact: { hz: 3500, gain: 0.2, decay: 0.002 },
    }),
  },
  block: {
    pitches: [78],
    releaseSeconds: 0.03,
    bendSeconds: 0.02,
    timbre: (hz) => ({
      seconds: 0.2,
      modes: barModes(hz, [
        [1, 1, 0.026],
        [1.58, 0.3, 0.012],
        [2.71, 0.3, 0.008],
        [4.2, 0.12, 0.004],
      ]),
      contact: { hz: 2000, gain: 0.9, decay: 0.002 },
    }),
  },
  drum: {
    pitches: [44],
    releaseSeconds: 0.15,
    bendSeconds: 0.06,
    timbre: (hz) => ({
      seconds: 0.8,
      // These are the ratios of a round membrane. The upper modes keep it audible on speakers with no bass.
      modes: barModes(hz, [
        [1, 1, 0.16],
        [1.59, 0.55, 0.09],
        [2.14, 0.45, 0.07],
        [2.65, 0.3, 0.05],
        [3.16, 0.28, 0.04],
        [4.06, 0.2, 0.03],
      ]),
      contact: { hz: 800, gain: 1.6, decay: 0.012 },
    }),
  },
  gong: {
    pitches: [52],
    releaseSeconds: 0.6,
    bendSeconds: 0.7,
    timbre: (hz) => ({
      seconds: 3,
      modes: [
        { hz, gain: 1, decay: 1.2 },
        { hz: hz * 2.01, gain: 0.5, decay: 0.9 },
        ...plateModes(hz * 2.4, hz * 18, 22, 0.8).map((mode) => ({ ...mode, gain: mode.gain * 0.3, attack: 0.12 })),
      ],
      contact: { hz: 400, gain: 1.5, decay: 0.02 },
    }),
  },
  cymbal: {
    pitches: [64],
    releaseSeconds: 0.3,
    bendSeconds: 0.1,
    timbre: (hz) => ({
      seconds: 1.4,
      modes: plateModes(hz * 2, hz * 26, 50, 0.4),
      contact: { hz: 5000, gain: 3, decay: 0.2 },
    }),
  },
  tile: {
    pitches: [71],
    releaseSeconds: 0.02,
    bendSeconds: 0.02,
    timbre: (hz) => ({
      seconds: 0.09,
      modes: barModes(hz, [
        [1, 0.35, 0.012],
        [3.1, 1, 0.009],
        [4.7, 0.7, 0.006],
        [7.3, 0.35, 0.004],
      ]),
      contact: { hz: 3200, gain: 1.2, decay: 0.0015 },
    }),
  },
  stone: {
    pitches: [60],
    releaseSeconds: 0.03,
    bendSeconds: 0.02,
    timbre: (hz) => ({
      seconds: 0.12,
      // A solid slab hardly resonates, so it has close, inharmonic modes that decay at once, and a lot of contact
      // noise.
      modes: [{ hz, gain: 1.2, decay: 0.014 }, ...plateModes(hz * 1.7, hz * 9, 9, 0.009)],
      contact: { hz: 1400, gain: 5, decay: 0.006 },
    }),
  },
  dizi: {
    pitches: [66, 77, 88],
    releaseSeconds: 0.16,
    bendSeconds: 0.05,
    timbre: (hz) => ({
      seconds: 1.2,
      // The membrane over one of its holes buzzes, which brings out the odd harmonics.
      modes: [1, 0.3, 0.36, 0.1, 0.16, 0.04, 0.07].map((gain, index) => ({
        hz: hz * (index + 1),
        gain,
        decay: 1.4,
        attack: 0.012 + 0.004 * index,
      })),
      contact: { hz: 2200, gain: 0.45, decay: 0.09 },
    }),
  },
  guqin: {
    pitches: [53, 66, 80],
    releaseSeconds: 0.35,
    bendSeconds: 0.11,
    timbre: (hz) => ({ seconds: 2, modes: stringModes(hz, GUQIN), contact: { hz: 1200, gain: 0.25, decay: 0.008 } }),
  },
  bells: {
    pitches: [66, 77, 88],
    releaseSeconds: 0.5,
    bendSeconds: 0.1,
    timbre: (hz) => ({
      seconds: 2.4,
      // Cast bronze hums an octave below its note, and clangs between the harmonics as it is struck.
      modes: barModes(hz, [
        [0.5, 0.3, 0.9],
        [1, 1, 0.75],
        [1.006, 0.3, 0.9],
        [1.5, 0.2, 0.35],
        [2.42, 0.5, 0.2],
        [2.99, 0.35, 0.25],
        [3.76, 0.3, 0.1],
        [5.2, 0.2, 0.05],
      ]),
      contact: { hz: 1500, gain: 0.9, decay: 0.005 },
    }),
  },
};

function stringModes(fundamental: number, { pluckAt, decay, bodyHz, brightHz }: StringModel): Mode[] {
  return Array.from({ length: STRING_PARTIALS }, (_, index): Mode[] => {
    const partial = index + 1;
    const hz = fundamental * partial * Math.sqrt(1 + STIFFNESS * partial ** 2);
    const body = 1 + 0.7 * Math.exp(-(Math.log2(hz / bodyHz) ** 2));
    const dullness = 1 + (hz / brightHz) ** 2;
    const gain = (body * Math.sin(Math.PI * partial * pluckAt)) / partial ** 1.1 / dullness;
    const ring = (decay * (220 / fundamental) ** 0.45) / (1 + 0.16 * index) / dullness;
    // A string vibrates in two planes at slightly different pitches. One decays quickly and the other slowly.
    return [
      { hz, gain: 0.45 * gain, decay: ring / 5 },
      { hz: hz * 1.0007, gain: 0.55 * gain, decay: ring },
    ];
  }).flat();
}

function barModes(fundamental: number, rows: readonly [ratio: number, gain: number, decay: number][]): Mode[] {
  return rows.map(([ratio, gain, decay]) => ({ hz: fundamental * ratio, gain, decay }));
}

/** A metal plate's many unrelated modes, weaker and shorter as they rise. */
function plateModes(lowHz: number, highHz: number, count: number, decay: number): Mode[] {
  const noise = createNoise(count);
  return Array.from({ length: count }, (_, index) => {
    const height = (index + 0.5 + 0.45 * noise()) / count;
    const gain = Math.sign(noise()) * (1 - 0.75 * height);
    return { hz: lowHz * (highHz / lowHz) ** height, gain, decay: decay * (1 - 0.5 * height) };
  });
}
