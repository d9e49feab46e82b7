// Has a worker compute the waves, and turns them into audio buffers, so that a note costs only its playback.
import { nextTask } from "../../tasks/time-slicing.ts";
import type { Note, StruckInstrument } from "../compose/note.ts";
import { INSTRUMENTS } from "../synthesis/instruments.ts";
import { SAMPLE_RATE } from "../synthesis/modal.ts";
import type { Wave, Waves } from "../synthesis/waves.ts";
import type { BaseContext } from "./tone.ts";

export type Sample = Readonly<{ pitch: number; buffer: AudioBuffer }>;

export type SampleSet = Readonly<{
  instruments: Readonly<Record<StruckInstrument, readonly Sample[]>>;
  reverb: AudioBuffer;
  breath: AudioBuffer;
}>;

function wavesFromWorker(outputRate: number): Promise<Waves> {
  const worker = new Worker(new URL("./wave-worker.ts", import.meta.url), { type: "module" });
  return new Promise<Waves>((resolve, reject) => {
    worker.onmessage = ({ data }): void => resolve(data);
    worker.onerror = (cause): void => reject(new Error("The waves could not be computed.", { cause }));
    worker.postMessage(outputRate);
  }).finally(() => worker.terminate());
}

export async function createSamples(context: BaseContext): Promise<SampleSet> {
  /** Each is copied in a task of its own, so that frames and input are not held up. */
  async function bufferOf(channels: readonly Wave[], sampleRate: number): Promise<AudioBuffer> {
    await nextTask();
    const buffer = context.createBuffer(channels.length, channels[0].length, sampleRate);
    for (const [channel, wave] of channels.entries()) buffer.copyToChannel(wave, channel);
    return buffer;
  }

  const computed = await wavesFromWorker(context.sampleRate);
  const instruments = {} as Record<StruckInstrument, Sample[]>;
  for (const { name, waves } of computed.instruments) {
    instruments[name] = [];
    for (const [index, pitch] of INSTRUMENTS[name].pitches.entries())
      instruments[name].push({ pitch, buffer: await bufferOf([waves[index]], SAMPLE_RATE) });
  }
  const reverb = await bufferOf(computed.reverb, context.sampleRate);
  return { instruments, reverb, breath: await bufferOf(computed.breath, context.sampleRate) };
}

export function nearestSample({ instruments }: SampleSet, { instrument, pitch }: Note): Sample {
  return instruments[instrument].reduce((best, sample) =>
    Math.abs(sample.pitch - pitch) < Math.abs(best.pitch - pitch) ? sample : best,
  );
}
