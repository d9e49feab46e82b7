// Synthesises the samples of all plucked and struck instruments once, so that a note costs only its playback.
import type { Note, StruckInstrument } from "../compose/note.ts";
import { hertz } from "../compose/note.ts";
import { INSTRUMENTS } from "../synthesis/instruments.ts";
import { SAMPLE_RATE, synthesise } from "../synthesis/modal.ts";
import { type BaseContext, ToneAudioBuffer } from "./tone.ts";

export type Sample = Readonly<{ pitch: number; buffer: ToneAudioBuffer }>;

export type SampleSet = Readonly<Record<StruckInstrument, readonly Sample[]>>;

export async function createSamples(context: BaseContext): Promise<SampleSet> {
  const samples: Record<string, Sample[]> = {};
  for (const [name, { pitches, timbre }] of Object.entries(INSTRUMENTS)) {
    samples[name] = pitches.map((pitch) => {
      const wave = synthesise(timbre(hertz(pitch)));
      const buffer = context.createBuffer(1, wave.length, SAMPLE_RATE);
      buffer.copyToChannel(wave, 0);
      return { pitch, buffer: new ToneAudioBuffer(buffer) };
    });
    // Yields to the browser between instruments, so that frames and input are not held up.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return samples as Record<StruckInstrument, Sample[]>;
}

export function nearestSample(samples: SampleSet, { instrument, pitch }: Note): Sample {
  return samples[instrument].reduce((best, sample) =>
    Math.abs(sample.pitch - pitch) < Math.abs(best.pitch - pitch) ? sample : best,
  );
}
