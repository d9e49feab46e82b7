// How a cue is written: runs of notes, in steps that suit any key.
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

/** A cue that can come with a hit opens with one light touch, and holds the rest back for this many seconds. */
export const AFTER_HIT = 0.18;

export function perform(key: Key, cue: Cue): Note[] {
  return cue.flatMap(({ steps, at = 0, gap = 0, ...sound }) =>
    steps.map((step, index) => ({ ...sound, at: at + index * gap, pitch: fromHome(key, step) })),
  );
}
