// Turns a piece's accompaniment patterns, broken chords and percussion, into notes.
import type { Piece } from "../../content/pieces/piece.ts";
import { readPattern } from "./notation.ts";
import type { Note } from "./note.ts";
import { chordOn, fromHome, runUpTo } from "./scale.ts";

type Percussion = Pick<Note, "instrument" | "seconds" | "level" | "bend" | "pan"> & { stepsFromHome: number };

const CHORD_TONES = "abcdef";
const SWEEP_NOTES = 6;

/**
 * The percussion is tuned to the key's home note and the fifth above it. The drums have a bend because a struck skin
 * starts sharp and then settles.
 */
const PERCUSSION: Readonly<Record<string, Percussion | undefined>> = {
  D: { instrument: "drum", stepsFromHome: -10, seconds: 0.6, level: 0.3, bend: 4 },
  d: { instrument: "drum", stepsFromHome: -7, seconds: 0.25, level: 0.19, bend: 3 },
  T: { instrument: "block", stepsFromHome: 8, seconds: 0.15, level: 0.24, pan: "right" },
  t: { instrument: "block", stepsFromHome: 5, seconds: 0.15, level: 0.22, pan: "right" },
  C: { instrument: "cymbal", stepsFromHome: 0, seconds: 0.5, level: 0.13, pan: "left" },
  c: { instrument: "cymbal", stepsFromHome: 3, seconds: 0.04, level: 0.11, pan: "left" },
  g: { instrument: "gong", stepsFromHome: 5, seconds: 0.12, level: 0.12, bend: -1, pan: "right" },
};

/** The zheng's broken chords. Its bass rings to the end of the bar. */
export function performFigure(piece: Piece, pattern: string, roots: readonly string[]): Note[] {
  const secondsPerBeat = 60 / piece.beatsPerMinute;
  return chordStrokes(piece, pattern, roots).map(({ beat, pitch, isBass }) => {
    const beatInBar = beat % piece.beatsPerBar;
    const beatsLeft = piece.beatsPerBar - beatInBar;
    return {
      instrument: "zheng",
      at: beat * secondsPerBeat,
      pitch,
      seconds: Math.min(beatsLeft, isBass ? beatsLeft : 2) * secondsPerBeat,
      level: beatInBar === 0 ? 0.2 : 0.145 * accent(beat),
      pan: isBass ? "centre" : "left",
    };
  });
}

/** The pipa's running line over the same chords. */
export function performRun(piece: Piece, pattern: string, roots: readonly string[]): Note[] {
  const secondsPerBeat = 60 / piece.beatsPerMinute;
  return chordStrokes(piece, pattern, roots).map(({ beat, beats, pitch }) => ({
    instrument: "pipa",
    at: beat * secondsPerBeat,
    pitch,
    seconds: beats * secondsPerBeat,
    level: 0.19 * accent(beat),
    pan: "right",
  }));
}

/** The zheng sweeps up the scale through the last beat of each bar, towards the root of the next. */
export function performSweeps(piece: Piece, roots: readonly string[]): Note[] {
  const secondsPerBeat = 60 / piece.beatsPerMinute;
  return roots.flatMap((_, bar) =>
    runUpTo(piece, roots[(bar + 1) % roots.length], SWEEP_NOTES).map((pitch, index): Note => {
      const beatsEarly = (SWEEP_NOTES - index) / (SWEEP_NOTES + 1);
      const at = ((bar + 1) * piece.beatsPerBar - beatsEarly) * secondsPerBeat;
      return { instrument: "zheng", at, pitch, seconds: 0.12, level: 0.18, pan: index % 2 === 0 ? "left" : "right" };
    }),
  );
}

/** A gong is struck on each bar's root, and swells under the whole bar. */
export function performGongs(piece: Piece, roots: readonly string[]): Note[] {
  const barSeconds = (piece.beatsPerBar * 60) / piece.beatsPerMinute;
  // It comes half a beat late, since the bar's first beat is already the loudest moment of the music.
  const lateSeconds = 30 / piece.beatsPerMinute;
  return roots.map((root, bar) => ({
    instrument: "gong",
    at: bar * barSeconds + lateSeconds,
    pitch: chordOn(piece, root)[0],
    seconds: barSeconds - lateSeconds,
    level: 0.2,
  }));
}

export function performPercussion(piece: Piece, pattern: string, bars: number): Note[] {
  return readPattern(pattern, piece.beatsPerBar, bars).map(({ sign, beat }) => {
    const percussion = PERCUSSION[sign];
    if (!percussion) throw new Error(`"${sign}" is not one of the percussion signs D, d, T, t, C, c and g.`);
    const { stepsFromHome, level, ...sound } = percussion;
    const at = (beat * 60) / piece.beatsPerMinute;
    return { ...sound, at, pitch: fromHome(piece, stepsFromHome), level: level * accent(beat) };
  });
}

function chordStrokes(
  piece: Piece,
  pattern: string,
  roots: readonly string[],
): { beat: number; beats: number; pitch: number; isBass: boolean }[] {
  return readPattern(pattern, piece.beatsPerBar, roots.length).map(({ sign, beat, beats }) => {
    const tone = CHORD_TONES.indexOf(sign);
    if (tone < 0) throw new Error(`"${sign}" is not one of the chord tones a to f.`);
    const chord = chordOn(piece, roots[Math.floor(beat / piece.beatsPerBar)]);
    return { beat, beats, pitch: chord[tone], isBass: tone === 0 };
  });
}

function accent(beat: number): number {
  if (Number.isInteger(beat)) return 1;
  return Number.isInteger(beat * 2) ? 0.8 : 0.65;
}
