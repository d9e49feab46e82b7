// A bamboo flute, made of one continuous oscillator and filtered noise for the breath, so that its notes join smoothly.
import { hertz, type Note } from "../compose/note.ts";
import { BiquadFilter, Gain, limitAutomationHistory, ToneBufferSource, ToneOscillatorNode } from "./tone.ts";

export type Flute = {
  /** Notes must come in order. `origin` is the time on the audio clock from which `at` counts. */
  play(note: Note<"flute">, origin: number): void;
  silence(): void;
};

/** The strong third and fifth partials imitate the buzz of a dizi's membrane. */
const PARTIALS = [1, 0.3, 0.32, 0.09, 0.12, 0.04, 0.035, 0.015];
const VIBRATO_HZ = 5.1;
const VIBRATO_CENTS = 17;
/** The fraction by which the loudness varies for each cent of vibrato. */
const TREMOLO_PER_CENT = 0.009;
const BREATH = { onset: 1.5, steady: 0.42 } as const;
/** Time constants, in seconds. */
const TIME_CONSTANTS = {
  finger: 0.006,
  slide: 0.06,
  attack: 0.022,
  swell: 0.35,
  release: 0.055,
  vibrato: 0.3,
} as const;
/** A note stops this long before the next, as when a player tongues them. */
const NOTE_GAP_SECONDS = 0.035;

export function createFlute(output: Gain, whiteNoise: AudioBuffer): Flute {
  const { context } = output;
  const envelope = new Gain({ context, gain: 0 }).connect(output);
  const tremolo = new Gain({ context }).connect(envelope);
  // Tone's Oscillator would pad the partials to 2,048, and the browser takes ten times as long over such a wave.
  const wave = context.createPeriodicWave(new Float32Array(1 + PARTIALS.length), Float32Array.of(0, ...PARTIALS));
  const oscillator = new ToneOscillatorNode({ context }).setPeriodicWave(wave).connect(tremolo);
  const breath = new Gain({ context, gain: 0 }).connect(tremolo);
  const breathFilter = new BiquadFilter({ context, type: "bandpass", Q: 1.6 }).connect(breath);
  const vibrato = new Gain({ context, gain: 0 }).fan(oscillator.detune);
  vibrato.chain(new Gain({ context, gain: TREMOLO_PER_CENT }), tremolo.gain);
  const vibratoOscillator = new ToneOscillatorNode({ context, frequency: VIBRATO_HZ }).connect(vibrato);
  const noise = new ToneBufferSource({ context, url: whiteNoise, loop: true }).connect(breathFilter);
  for (const source of [oscillator, vibratoOscillator, noise]) source.start(context.immediate());
  const automated = [oscillator.frequency, breathFilter.frequency, breath.gain, vibrato.gain, envelope.gain];
  limitAutomationHistory(...automated);

  return {
    play(note, origin) {
      const start = origin + note.at;
      const stop = start + Math.max(0.8 * note.seconds, note.seconds - NOTE_GAP_SECONDS);
      const along = (share: number): number => start + share * (stop - start);
      const hz = hertz(note.pitch);

      oscillator.frequency.setTargetAtTime(hertz(note.pitch + (note.bend ?? 0)), start, TIME_CONSTANTS.finger);
      if (note.bend)
        oscillator.frequency.setTargetAtTime(
          hz,
          Math.min(start + TIME_CONSTANTS.slide, along(0.3)),
          TIME_CONSTANTS.slide,
        );
      breathFilter.frequency.setValueAtTime(2.5 * hz, start);
      breath.gain.setTargetAtTime(BREATH.onset, start, TIME_CONSTANTS.finger);
      breath.gain.setTargetAtTime(
        BREATH.steady,
        Math.min(start + TIME_CONSTANTS.attack, along(0.5)),
        TIME_CONSTANTS.release,
      );
      vibrato.gain.setTargetAtTime(VIBRATO_CENTS / 5, start, TIME_CONSTANTS.attack);
      envelope.gain.setTargetAtTime(note.level, start, TIME_CONSTANTS.attack);
      if (note.vibrato) {
        vibrato.gain.setTargetAtTime(VIBRATO_CENTS, along(0.2), TIME_CONSTANTS.vibrato);
        envelope.gain.setTargetAtTime(1.2 * note.level, along(0.15), TIME_CONSTANTS.swell);
        envelope.gain.setTargetAtTime(0.55 * note.level, along(0.6), TIME_CONSTANTS.swell);
      }
      envelope.gain.setTargetAtTime(0, stop, TIME_CONSTANTS.release);
    },
    silence() {
      // Cancelling from time 0 would also cancel the starting values, and leave the envelope at full volume.
      const soon = context.immediate() + output.blockTime;
      for (const param of automated) param.cancelScheduledValues(soon);
      envelope.gain.setTargetAtTime(0, soon, TIME_CONSTANTS.attack);
    },
  };
}
