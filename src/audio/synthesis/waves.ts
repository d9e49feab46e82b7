// Every wave that the sound plays from memory. Computing them takes a slow phone about a second.
import { hertz, type StruckInstrument } from "../compose/note.ts";
import { INSTRUMENTS } from "./instruments.ts";
import { synthesise } from "./modal.ts";
import { reverbImpulse } from "./reverb.ts";

export type Wave = Float32Array<ArrayBuffer>;

export type Waves = Readonly<{
  /** A wave for each of an instrument's pitches, at the synthesis's own sample rate. */
  instruments: readonly Readonly<{ name: StruckInstrument; waves: readonly Wave[] }>[];
  /** The left and right channels, at the output's sample rate. */
  reverb: readonly Wave[];
  breath: readonly Wave[];
}>;

/** Five seconds of noise can loop without being heard to. */
const BREATH_SAMPLES = 5 * 44_100;

export function computeWaves(outputRate: number): Waves {
  const names = Object.keys(INSTRUMENTS) as StruckInstrument[];
  const whiteNoise = (): Wave => new Float32Array(BREATH_SAMPLES).map(() => 2 * Math.random() - 1);
  return {
    instruments: names.map((name) => {
      const { pitches, timbre } = INSTRUMENTS[name];
      return { name, waves: pitches.map((pitch) => synthesise(timbre(hertz(pitch)))) };
    }),
    reverb: [1, 2].map((seed) => reverbImpulse(outputRate, seed)),
    breath: [whiteNoise(), whiteNoise()],
  };
}
