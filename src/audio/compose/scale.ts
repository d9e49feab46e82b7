// The pentatonic scale. A step counts notes of the scale from degree 1, five to the octave.
import type { Piece } from "../../content/pieces/piece.ts";

export type Key = Pick<Piece, "do" | "home">;

export const OCTAVE = 5;

const DEGREES = "12356";
const SEMITONES: readonly number[] = [0, 2, 4, 7, 9];
const MIDDLE_C = 60;
/** G2: a lower bass is lost on small speakers. */
const LOWEST_ROOT = 43;

export function degreeStep(degree: string): number {
  const step = DEGREES.indexOf(degree);
  if (step < 0 || degree.length !== 1) throw new Error(`"${degree}" is not one of the degrees 1, 2, 3, 5 and 6.`);
  return step;
}

export function pitchOf(key: Key, step: number): number {
  const octave = Math.floor(step / OCTAVE);
  return key.do + 12 * octave + SEMITONES[step - octave * OCTAVE];
}

/** The same degree, in the octave that starts at the pitch `lowest`. */
function inOctaveFrom(key: Key, step: number, lowest: number): number {
  return step - OCTAVE * Math.floor((pitchOf(key, step) - lowest) / 12);
}

/**
 * The MIDI pitch that lies `steps` scale steps above the key's home note, which is taken in the octave from middle C.
 */
export function fromHome(key: Key, steps: number): number {
  return pitchOf(key, inOctaveFrom(key, degreeStep(key.home), MIDDLE_C) + steps);
}

/** A chord of six pitches from the bass up: open fifths and octaves, with one other note among them. */
export function chordOn(key: Key, degree: string): number[] {
  const root = inOctaveFrom(key, degreeStep(degree), LOWEST_ROOT);
  // Only degree 1 has a major third in the scale; the others take the note above their octave.
  const colour = degree === "1" ? 7 : 6;
  return [0, 3, 5, colour, 8, 10].map((steps) => pitchOf(key, root + steps));
}

/** The `length` pitches of the scale that lead up to a degree, which is taken in the octave from the C above middle C. */
export function runUpTo(key: Key, degree: string, length: number): number[] {
  const goal = inOctaveFrom(key, degreeStep(degree), MIDDLE_C + 12);
  return Array.from({ length }, (_, index) => pitchOf(key, goal - length + index));
}
