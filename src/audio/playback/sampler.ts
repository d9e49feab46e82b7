// Plays plucked and struck notes from the bank, on a bounded number of voices.
import type { Note, Seat } from "../compose/note.ts";
import { INSTRUMENTS } from "../synthesis/instruments.ts";
import { type Bank, nearestWave } from "./bank.ts";
import { type Gain, Panner, type Param, ToneBufferSource } from "./tone.ts";

export type Sampler = {
  /** `origin` is the time on the audio clock from which the note's `at` counts. */
  play(note: Note, origin: number): void;
  /** Damps what is sounding and drops what has not begun. */
  hush(): void;
  /** Frees the nodes of notes that have ended. */
  sweep(): void;
};

type Voice = { source: ToneBufferSource; start: number; damped: number; end: number };

/** Notes held or waiting at once. */
const MAX_VOICES = 48;
/** A note younger than this is still making its point. */
const ATTACK_SECONDS = 0.15;
const HUSH_SECONDS = 0.06;
const SIDE_PAN = 0.45;
const VIBRATO = { delaySeconds: 0.22, hz: 5, semitones: 0.3 } as const;

export function createSampler(bank: Bank, output: Gain): Sampler {
  const { context } = output;
  const seats: Record<Seat, Panner> = {
    left: new Panner({ context, pan: -SIDE_PAN }).connect(output),
    centre: new Panner({ context, pan: 0 }).connect(output),
    right: new Panner({ context, pan: SIDE_PAN }).connect(output),
  };
  const voices = new Set<Voice>();

  function free(voice: Voice): void {
    voice.source.dispose();
    voices.delete(voice);
  }

  function damp(voice: Voice, now: number): void {
    if (voice.start >= now) {
      free(voice);
    } else {
      voice.source.fadeOut = HUSH_SECONDS;
      voice.source.stop(now);
      voice.damped = now;
      voice.end = now + HUSH_SECONDS;
    }
  }

  const heldAt = (now: number): Voice[] => [...voices].filter(({ damped }) => damped > now);

  return {
    play(note, origin) {
      const now = context.immediate();
      const held = heldAt(now);
      if (held.length >= MAX_VOICES) damp(leastMissed(held, now), now);

      const wave = nearestWave(bank, note);
      const playbackRate = 2 ** ((note.pitch - wave.pitch) / 12);
      const fadeOut = INSTRUMENTS[note.instrument].releaseSeconds;
      const source = new ToneBufferSource({ context, url: wave.buffer, playbackRate, fadeOut });
      const start = origin + note.at;
      shapePitch(source.playbackRate, playbackRate, note, start);
      source.connect(seats[note.seat ?? "centre"]).start(start, 0, note.seconds, note.level);
      voices.add({ source, start, damped: start + note.seconds, end: start + note.seconds + fadeOut });
    },
    hush() {
      const now = context.immediate();
      for (const voice of heldAt(now)) damp(voice, now);
    },
    sweep() {
      const now = context.immediate();
      for (const voice of voices) if (voice.end < now) free(voice);
    },
  };
}

/** The oldest note past its attack, or else the latest added, so that the cues that follow a hit can't push it out. */
function leastMissed(held: readonly Voice[], now: number): Voice {
  return held.find(({ start }) => start + ATTACK_SECONDS < now) ?? held[held.length - 1];
}

/** The player's other hand: a slide into the note, then a vibrato that presses the string sharp and lets it go. */
function shapePitch(rate: Param<"positive">, settled: number, note: Note, start: number): void {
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
