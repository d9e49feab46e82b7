// Computes the waves of all plucked and struck instruments once, so that a note costs only its playback.
import type { Note, StruckInstrument } from "../compose/note.ts";
import { hertz } from "../compose/note.ts";
import { INSTRUMENTS } from "../synthesis/instruments.ts";
import { SAMPLE_RATE, synthesise } from "../synthesis/modal.ts";
import { type BaseContext, ToneAudioBuffer } from "./tone.ts";

export type Wave = Readonly<{ pitch: number; buffer: ToneAudioBuffer }>;

export type Bank = Readonly<Record<StruckInstrument, readonly Wave[]>>;

export async function createBank(context: BaseContext): Promise<Bank> {
  const bank: Record<string, Wave[]> = {};
  for (const [name, { pitches, timbre }] of Object.entries(INSTRUMENTS)) {
    bank[name] = pitches.map((pitch) => {
      const samples = synthesise(timbre(hertz(pitch)));
      const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.copyToChannel(samples, 0);
      return { pitch, buffer: new ToneAudioBuffer(buffer) };
    });
    // Lets frames and input through between instruments.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return bank as Record<StruckInstrument, Wave[]>;
}

export function nearestWave(bank: Bank, { instrument, pitch }: Note): Wave {
  return bank[instrument].reduce((best, wave) =>
    Math.abs(wave.pitch - pitch) < Math.abs(best.pitch - pitch) ? wave : best,
  );
}
