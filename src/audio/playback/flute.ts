// A bamboo flute: one oscillator and a band of breath, so that its notes join as a player's do.
import { hertz, type Note } from "../compose/note.ts";
import { BiquadFilter, forgetOldChanges, Gain, Noise, Oscillator, type Param } from "./tone.ts";

export type Flute = {
  /** Notes must come in order. `origin` is the time on the audio clock from which `at` counts. */
  play(note: Note<"flute">, origin: number): void;
  hush(): void;
};

/** The strong third and fifth are the buzz of a dizi's membrane. */
const PARTIALS = [1, 0.3, 0.32, 0.09, 0.12, 0.04, 0.035, 0.015];
const VIBRATO_HZ = 5.1;
const VIBRATO_CENTS = 17;
/** The share by which the loudness sways for each cent of vibrato. */
const SWAY_PER_CENT = 0.009;
const BREATH = { chiff: 1.5, steady: 0.42 } as const;
/** Time constants, in seconds. */
const LAG = { finger: 0.006, slide: 0.06, attack: 0.022, swell: 0.35, release: 0.055, vibrato: 0.3 } as const;
/** The tongue stops the air this long before the next note. */
const TONGUE_SECONDS = 0.035;

export function createFlute(output: Gain): Flute {
  const { context } = output;
  const air = new Gain({ context, gain: 0 }).connect(output);
  const sway = new Gain({ context }).connect(air);
  const pipe = new Oscillator({ context, type: "custom", partials: PARTIALS }).connect(sway);
  const breath = new Gain({ context, gain: 0 }).connect(sway);
  const breathBand = new BiquadFilter({ context, type: "bandpass", Q: 1.6 }).connect(breath);
  const vibrato = new Gain({ context, gain: 0 }).fan(pipe.detune);
  vibrato.chain(new Gain({ context, gain: SWAY_PER_CENT }), sway.gain);
  const wobble = new Oscillator({ context, frequency: VIBRATO_HZ }).connect(vibrato);
  const noise = new Noise({ context, type: "white" }).connect(breathBand);
  for (const source of [pipe, wobble, noise]) source.start(context.immediate());
  const played = [
    pipe.frequency.input as Param<"frequency">,
    breathBand.frequency,
    breath.gain,
    vibrato.gain,
    air.gain,
  ];
  forgetOldChanges(...played);

  return {
    play(note, origin) {
      const start = origin + note.at;
      const stop = start + Math.max(0.8 * note.seconds, note.seconds - TONGUE_SECONDS);
      const along = (share: number): number => start + share * (stop - start);
      const hz = hertz(note.pitch);

      pipe.frequency.setTargetAtTime(hertz(note.pitch + (note.bend ?? 0)), start, LAG.finger);
      if (note.bend) pipe.frequency.setTargetAtTime(hz, Math.min(start + LAG.slide, along(0.3)), LAG.slide);
      breathBand.frequency.setValueAtTime(2.5 * hz, start);
      breath.gain.setTargetAtTime(BREATH.chiff, start, LAG.finger);
      breath.gain.setTargetAtTime(BREATH.steady, Math.min(start + LAG.attack, along(0.5)), LAG.release);
      vibrato.gain.setTargetAtTime(VIBRATO_CENTS / 5, start, LAG.attack);
      air.gain.setTargetAtTime(note.level, start, LAG.attack);
      if (note.vibrato) {
        vibrato.gain.setTargetAtTime(VIBRATO_CENTS, along(0.2), LAG.vibrato);
        air.gain.setTargetAtTime(1.2 * note.level, along(0.15), LAG.swell);
        air.gain.setTargetAtTime(0.55 * note.level, along(0.6), LAG.swell);
      }
      air.gain.setTargetAtTime(0, stop, LAG.release);
    },
    hush() {
      // Cancelling from time 0 would also cancel the starting values, and leave the air wide open.
      const soon = context.immediate() + output.blockTime;
      for (const param of played) param.cancelScheduledValues(soon);
      air.gain.setTargetAtTime(0, soon, LAG.attack);
    },
  };
}
