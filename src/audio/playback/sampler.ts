// Plays plucked and struck notes from their samples, on a limited number of voices.
// A voice is two plain Web Audio nodes, since making a Tone.js source for each note was a third of the work of a press.
import type { Note, Pan } from "../compose/note.ts";
import { INSTRUMENTS } from "../synthesis/instruments.ts";
import { nearestSample, type SampleSet } from "./samples.ts";
import { type Gain, Panner } from "./tone.ts";

export type Sampler = {
  /** `origin` is the time on the audio clock from which the note's `at` counts. */
  play(note: Note, origin: number): void;
  /** Damps what is sounding and drops what has not begun. */
  silence(): void;
  /** Frees the nodes of notes that have ended. */
  releaseEnded(): void;
};

/** A voice sounds at its `level` from `start` until it is `damped`, and has faded by its `end`. */
type Voice = {
  source: AudioBufferSourceNode;
  gain: GainNode;
  level: number;
  start: number;
  damped: number;
  end: number;
};

/** The most notes that can be sounding or scheduled at once. */
const MAX_VOICES = 48;
/** A note younger than this is still in its attack, and cutting it off would be noticed. */
const ATTACK_SECONDS = 0.15;
const SILENCE_SECONDS = 0.06;
const SIDE_PAN = 0.45;
const VIBRATO = { delaySeconds: 0.22, hz: 5, semitones: 0.3 } as const;

export function createSampler(samples: SampleSet, output: Gain): Sampler {
  const { context } = output;
  const panners: Record<Pan, Panner> = {
    left: new Panner({ context, pan: -SIDE_PAN }).connect(output),
    centre: new Panner({ context, pan: 0 }).connect(output),
    right: new Panner({ context, pan: SIDE_PAN }).connect(output),
  };
  const voices = new Set<Voice>();

  function free(voice: Voice): void {
    voice.source.stop();
    for (const node of [voice.source, voice.gain]) node.disconnect();
    voices.delete(voice);
  }

  function damp(voice: Voice, now: number): void {
    if (voice.start >= now) free(voice);
    else fadeOut(Object.assign(voice, { damped: now, end: now + SILENCE_SECONDS }));
  }

  const heldAt = (now: number): Voice[] => [...voices].filter(({ damped }) => damped > now);

  return {
    play(note, origin) {
      const now = context.immediate();
      const held = heldAt(now);
      if (held.length >= MAX_VOICES) damp(voiceToSteal(held, now), now);

      const sample = nearestSample(samples, note);
      const playbackRate = 2 ** ((note.pitch - sample.pitch) / 12);
      const [source, gain] = [context.createBufferSource(), context.createGain()];
      const start = origin + note.at;
      const damped = Math.max(start, now) + note.seconds;
      const end = damped + INSTRUMENTS[note.instrument].releaseSeconds;
      const voice = { source, gain, level: note.level, start, damped, end };
      source.buffer = sample.buffer;
      source.playbackRate.value = playbackRate;
      gain.gain.value = note.level;
      shapePitch(source.playbackRate, playbackRate, note, start);
      source.connect(gain).connect(panners[note.pan ?? "centre"].input);
      source.start(start);
      fadeOut(voice);
      voices.add(voice);
    },
    silence() {
      const now = context.immediate();
      for (const voice of heldAt(now)) damp(voice, now);
    },
    releaseEnded() {
      const now = context.immediate();
      for (const voice of voices) if (voice.end < now) free(voice);
    },
  };
}

function fadeOut({ source, gain: { gain }, level, damped, end }: Voice): void {
  gain.cancelScheduledValues(damped).setValueAtTime(level, damped).linearRampToValueAtTime(0, end);
  source.stop(end);
}

/**
 * Picks the oldest note that is past its attack, or else the one added last, so that the cues which follow a hit cannot
 * cut the hit off.
 */
function voiceToSteal(held: readonly Voice[], now: number): Voice {
  return held.find(({ start }) => start + ATTACK_SECONDS < now) ?? held[held.length - 1];
}

/**
 * Automates the playback rate: a slide into the note, and then a vibrato that only goes sharp, as on a pressed string.
 */
function shapePitch(rate: AudioParam, settled: number, note: Note, start: number): void {
  if (note.bend) {
    rate.setValueAtTime(settled * 2 ** (note.bend / 12), start);
    rate.exponentialRampToValueAtTime(settled, start + INSTRUMENTS[note.instrument].bendSeconds);
  }
  if (note.vibrato) {
    const pressed = settled * 2 ** (VIBRATO.semitones / 12);
    rate.setValueAtTime(settled, start + VIBRATO.delaySeconds);
    for (let at = VIBRATO.delaySeconds; at < note.seconds; at += 1 / VIBRATO.hz) {
      rate.linearRampToValueAtTime(pressed, start + at + 0.5 / VIBRATO.hz);
      rate.linearRampToValueAtTime(settled, start + at + 1 / VIBRATO.hz);
    }
  }
}
