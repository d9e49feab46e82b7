// The reverb's impulse response: noise that loses its high frequencies as it decays.
import { createNoise } from "./modal.ts";

/** The reverb rings twice as long, because playback/reverb.ts plays the response a second time. */
const SECONDS = 0.8;
/** A gap before the first echo keeps each pluck distinct. */
const PREDELAY_SECONDS = 0.02;
const FIRST_CUTOFF_HZ = 5000;
const LAST_CUTOFF_HZ = 2120;
const FALL_DECIBELS = 25;

/**
 * How the response is played again, so that the second time carries on as the first has ended. The filter takes
 * 2.5 dB of the fall.
 */
export const REPEAT = {
  afterSeconds: SECONDS - PREDELAY_SECONDS,
  level: 10 ** ((2.5 - FALL_DECIBELS) / 20),
  belowHz: 2000,
};

/**
 * The response for one channel, normalised to an energy of 1. Different seeds for left and right give a wide stereo
 * image.
 */
export function reverbImpulse(sampleRate: number, seed: number): Float32Array<ArrayBuffer> {
  const noise = createNoise(seed);
  const wave = new Float32Array(Math.round(SECONDS * sampleRate));
  const fall = 10 ** (-FALL_DECIBELS / 20 / wave.length);
  const darken = (LAST_CUTOFF_HZ / FIRST_CUTOFF_HZ) ** (1 / wave.length);
  let smoothing = 1 - Math.exp((-2 * Math.PI * FIRST_CUTOFF_HZ) / sampleRate);
  let smoothed = 0;
  let level = 1;
  let energy = 0;
  for (let i = Math.round(PREDELAY_SECONDS * sampleRate); i < wave.length; i++) {
    smoothed += smoothing * (noise() - smoothed);
    wave[i] = level * smoothed;
    energy += wave[i] ** 2;
    level *= fall;
    smoothing *= darken;
  }
  const scale = 1 / Math.sqrt(energy);
  return wave.map((sample) => sample * scale);
}
