// A cue is a short sound effect. It is written as runs of notes in scale steps, so that it can be played in the key of
// any piece.
import type { Note, StruckInstrument } from "./note.ts";
import { fromHome, type Key } from "./scale.ts";

/** Notes of one instrument, evenly spaced, at steps above the key's home note. */
export type Run = Readonly<{
  instrument: StruckInstrument;
  steps: readonly number[];
  level: number;
  seconds: number;
  at?: number;
  gap?: number;
  bend?: number;
}>;

export type Cue = readonly Run[];

/**
 * A cue that can coincide with a hit starts with one quiet note, and delays the rest by this many seconds so that the
 * hit is heard clearly.
 */
export const AFTER_HIT = 0.18;

export function perform(key: Key, cue: Cue): Note[] {
  return cue.flatMap(({ steps, at = 0, gap = 0, ...sound }) =>
    steps.map((step, index) => ({ ...sound, at: at + index * gap, pitch: fromHome(key, step) })),
  );
}
