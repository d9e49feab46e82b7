// Modal synthesis: a struck or plucked object is a sum of decaying sines and a short burst of noise.

/**
 * `decay` is the time in seconds in which the mode falls to 1/e. With `attack`, it fades in instead of starting at
 * once.
 */
export type Mode = Readonly<{ hz: number; gain: number; decay: number; attack?: number }>;

export type Timbre = Readonly<{
  seconds: number;
  modes: readonly Mode[];
  /** The sound of the pick or the stick: noise in a wide band around `hz`. */
  contact: Mode;
}>;

export const SAMPLE_RATE = 44_100;

/** A mode is 70 dB down after this many decay times, and is left off there. */
const AUDIBLE_DECAYS = 8;
/** Leaves room below half the sample rate for playing a wave an octave higher. */
const HIGHEST_HZ = 10_000;
const FADE_IN_SECONDS = 0.0007;

/** Repeatable noise from -1 to 1, so that an instrument sounds the same on every load. */
export function createNoise(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}

/** The timbre's wave, with a peak of 1 and silence at both ends. */
export function synthesise({ seconds, modes, contact }: Timbre): Float32Array<ArrayBuffer> {
  const wave = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (const mode of modes.filter(({ hz }) => hz < HIGHEST_HZ)) {
    addSine(wave, mode.hz, mode.gain, mode.decay);
    // Subtracting a short-lived copy of the sine cancels its start, which makes it fade in.
    if (mode.attack) addSine(wave, mode.hz, -mode.gain, mode.attack);
  }
  addContact(wave, contact);
  fadeEnds(wave);
  let peak = 0;
  for (let i = 0; i < wave.length; i++) peak = Math.max(peak, Math.abs(wave[i]));
  for (let i = 0; i < wave.length; i++) wave[i] /= peak;
  return wave;
}

/** A two-pole resonator: two multiplications a sample in place of a sine and an exponential. */
function addSine(wave: Float32Array, hz: number, gain: number, decay: number): void {
  const angle = (2 * Math.PI * hz) / SAMPLE_RATE;
  const radius = Math.exp(-1 / (decay * SAMPLE_RATE));
  const pull = 2 * radius * Math.cos(angle);
  const drag = radius * radius;
  const end = Math.min(wave.length, AUDIBLE_DECAYS * decay * SAMPLE_RATE);
  let previous = 0;
  let current = gain * radius * Math.sin(angle);
  for (let i = 1; i < end; i++) {
    wave[i] += current;
    const next = pull * current - drag * previous;
    previous = current;
    current = next;
  }
}

/** Noise through a state-variable band-pass filter, which is stable up to about 6 kHz. */
function addContact(wave: Float32Array, { hz, gain, decay }: Mode): void {
  const noise = createNoise(wave.length);
  const tuning = 2 * Math.sin((Math.PI * hz) / SAMPLE_RATE);
  const end = Math.min(wave.length, AUDIBLE_DECAYS * decay * SAMPLE_RATE);
  let low = 0;
  let band = 0;
  for (let i = 0; i < end; i++) {
    low += tuning * band;
    band += tuning * (noise() - low - 0.7 * band);
    wave[i] += gain * band * Math.exp(-i / (decay * SAMPLE_RATE));
  }
}

function fadeEnds(wave: Float32Array): void {
  const fadeIn = Math.round(FADE_IN_SECONDS * SAMPLE_RATE);
  const fadeOut = Math.round(wave.length / 4);
  for (let i = 0; i < fadeIn; i++) wave[i] *= i / fadeIn;
  for (let i = 0; i < fadeOut; i++) wave[wave.length - 1 - i] *= i / fadeOut;
}
