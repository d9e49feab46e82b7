// Synthesises the samples of each plucked or struck instrument once, so that a note costs only its playback.
import type { Note, StruckInstrument } from "../compose/note.ts";
import { hertz } from "../compose/note.ts";
import { INSTRUMENTS } from "../synthesis/instruments.ts";
import { SAMPLE_RATE, synthesise } from "../synthesis/modal.ts";
import { type BaseContext, ToneAudioBuffer } from "./tone.ts";

export type Sample = Readonly<{ pitch: number; buffer: ToneAudioBuffer }>;

/** The samples of an instrument that has to be earned are made at the first call for them. */
export type SampleSet = (instrument: StruckInstrument) => readonly Sample[];

export async function createSamples(context: BaseContext): Promise<SampleSet> {
  const made: Partial<Record<StruckInstrument, Sample[]>> = {};
  function samplesOf(instrument: StruckInstrument): Sample[] {
    const { pitches, timbre } = INSTRUMENTS[instrument];
    made[instrument] ??= pitches.map((pitch) => {
      const wave = synthesise(timbre(hertz(pitch)));
      const buffer = context.createBuffer(1, wave.length, SAMPLE_RATE);
      buffer.copyToChannel(wave, 0);
      return { pitch, buffer: new ToneAudioBuffer(buffer) };
    });
    return made[instrument];
  }
  for (const instrument of Object.keys(INSTRUMENTS) as StruckInstrument[]) {
    if (INSTRUMENTS[instrument].earned) continue;
    samplesOf(instrument);
    // Yields to the browser between instruments, so that frames and input are not held up.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return samplesOf;
}

export function nearestSample(samples: SampleSet, { instrument, pitch }: Note): Sample {
  return samples(instrument).reduce((best, sample) =>
    Math.abs(sample.pitch - pitch) < Math.abs(best.pitch - pitch) ? sample : best,
  );
}
