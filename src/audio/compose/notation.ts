// Parses the notation of pieces. Bars are separated by "|" and beats by spaces, and the signs within a beat share it
// equally.
import { degreeStep, OCTAVE } from "./scale.ts";

/** One sign of the notation, with its start and its length in beats. */
export type Stroke = Readonly<{ sign: string; beat: number; beats: number }>;

export type Ornament = "slide" | "grace" | "tremolo";

const SIGN = /[/^~]?.[',]*/g;
const HOLD = "-";
const REST = "0";
const ORNAMENTS: Readonly<Record<string, Ornament | undefined>> = { "/": "slide", "^": "grace", "~": "tremolo" };

export function countBars(text: string): number {
  return text.split("|").length;
}

export function readStrokes(text: string, beatsPerBar: number): Stroke[] {
  const strokes: { sign: string; beat: number; beats: number }[] = [];
  for (const [beat, group] of readBeats(text, beatsPerBar).entries()) {
    const signs = group.match(SIGN) ?? [];
    const share = 1 / signs.length;
    for (const [index, sign] of signs.entries()) {
      const last = strokes.at(-1);
      if (sign !== HOLD) strokes.push({ sign, beat: beat + index * share, beats: share });
      else if (last) last.beats += share;
      else throw new Error(`"${text}" starts by holding nothing.`);
    }
  }
  return strokes.filter(({ sign }) => sign !== REST);
}

/** Reads a pattern and repeats it to fill `bars`. */
export function readPattern(text: string, beatsPerBar: number, bars: number): Stroke[] {
  const repeats = bars / countBars(text);
  if (!Number.isInteger(repeats)) throw new Error(`"${text}" does not repeat evenly over ${bars} bars.`);
  return readStrokes(Array(repeats).fill(text).join("|"), beatsPerBar);
}

/** Reads a melody's sign, such as `/6,`: an ornament, a degree, and a mark for each octave up or down. */
export function readTone(sign: string): { step: number; ornament: Ornament | undefined } {
  const ornament = ORNAMENTS[sign[0]];
  const [degree, ...marks] = ornament ? sign.slice(1) : sign;
  const octaves = marks.reduce((sum, mark) => sum + (mark === "'" ? 1 : -1), 0);
  return { step: degreeStep(degree) + OCTAVE * octaves, ornament };
}

function readBeats(text: string, beatsPerBar: number): string[] {
  return text.split("|").flatMap((bar) => {
    const beats = bar.match(/\S+/g) ?? [];
    if (beats.length !== beatsPerBar) {
      throw new Error(`The bar "${bar.trim()}" has ${beats.length} beats, not ${beatsPerBar}.`);
    }
    return beats;
  });
}
