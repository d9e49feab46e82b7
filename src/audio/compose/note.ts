// A note is one sound to be played. Music, hits and cues are all lists of notes.

/** Instruments that ring by themselves once they are struck or plucked. The `dizi` is one puff into a flute. */
export type StruckInstrument =
  "zheng" | "pipa" | "chime" | "block" | "drum" | "gong" | "cymbal" | "tile" | "stone" | "dizi" | "guqin" | "bells";

export type Pan = "left" | "centre" | "right";

export type Note<Instrument = StruckInstrument> = Readonly<{
  instrument: Instrument;
  /** Seconds from the start of the loop or cue. */
  at: number;
  /** A MIDI note number. */
  pitch: number;
  /** The time until it is damped. */
  seconds: number;
  /** Peak amplitude before the mixer, from 0 to 1. */
  level: number;
  /** It starts this many semitones away from its pitch, and slides there. */
  bend?: number;
  vibrato?: boolean;
  pan?: Pan;
}>;

export type AnyNote = Note | Note<"flute">;

export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}
