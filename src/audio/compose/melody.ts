// Turns a section's melody into notes, with phrasing, slides, grace notes and tremolo.
import type { Piece, Section } from "../../content/pieces/piece.ts";
import { readStrokes, readTone, type Stroke } from "./notation.ts";
import type { AnyNote, Note } from "./note.ts";
import { pitchOf } from "./scale.ts";

const LEAD_LEVELS: Readonly<Record<Section["lead"], number>> = { flute: 0.115, zheng: 0.3, pipa: 0.35, chime: 0.22 };
/** A string or a chime rings on under the next note for this many seconds. */
const OVERLAP_SECONDS: Readonly<Record<Section["lead"], number>> = { flute: 0, zheng: 0.35, pipa: 0.08, chime: 0.6 };
const PHRASE_BARS = 4;
const GRACE_SECONDS = 0.07;
const VIBRATO_FROM_SECONDS = 0.7;
const TREMOLO_PER_SECOND = 13;
/** A6, 1,760 Hz. */
const HIGHEST_CHIME = 93;

export function performMelody(piece: Piece, section: Section): AnyNote[] {
  return melodyStrokes(piece, section).flatMap((stroke) => performStroke(piece, section.lead, stroke));
}

/** Doubles the melody's on-beat notes on chimes, an octave higher unless that would be shrill. */
export function doubleOnChimes(piece: Piece, section: Section): Note[] {
  return melodyStrokes(piece, section)
    .filter(({ beat }) => Number.isInteger(beat))
    .map(({ sign, beat }) => {
      const pitch = pitchOf(piece, readTone(sign).step);
      return {
        instrument: "chime",
        at: (beat * 60) / piece.beatsPerMinute,
        pitch: pitch + 12 <= HIGHEST_CHIME ? pitch + 12 : pitch,
        seconds: 0.8,
        level: 0.11,
        pan: "left",
      };
    });
}

function melodyStrokes(piece: Piece, section: Section): Stroke[] {
  return readStrokes(section.melody.join("|"), piece.beatsPerBar);
}

function performStroke(piece: Piece, lead: Section["lead"], stroke: Stroke): AnyNote[] {
  const { step, ornament } = readTone(stroke.sign);
  const secondsPerBeat = 60 / piece.beatsPerMinute;
  const written = stroke.beats * secondsPerBeat;
  const note: AnyNote = {
    instrument: lead,
    at: stroke.beat * secondsPerBeat,
    pitch: pitchOf(piece, step),
    seconds: written + OVERLAP_SECONDS[lead],
    level: LEAD_LEVELS[lead] * phrasing(stroke.beat, piece.beatsPerBar),
    vibrato: lead !== "chime" && written >= VIBRATO_FROM_SECONDS,
  };
  switch (ornament) {
    case "slide":
      return [{ ...note, bend: pitchOf(piece, step - 1) - note.pitch }];
    case "grace": {
      const seconds = Math.min(GRACE_SECONDS, written / 3);
      return [
        { ...note, pitch: pitchOf(piece, step + 1), seconds, level: note.level * 0.7, vibrato: false },
        { ...note, at: note.at + seconds, seconds: note.seconds - seconds },
      ];
    }
    case "tremolo":
      return tremolo(note, written);
    default:
      return [note];
  }
}

/** Each phrase swells to its middle, and notes off the beat are lighter. */
function phrasing(beat: number, beatsPerBar: number): number {
  const progress = (beat / (PHRASE_BARS * beatsPerBar)) % 1;
  return (0.82 + 0.18 * Math.sin(Math.PI * progress)) * (Number.isInteger(beat) ? 1 : 0.85);
}

function tremolo(note: AnyNote, seconds: number): AnyNote[] {
  const count = Math.max(2, Math.round(seconds * TREMOLO_PER_SECOND));
  const gap = seconds / count;
  return Array.from({ length: count }, (_, index) => {
    const swell = 0.42 + 0.2 * Math.sin((Math.PI * index) / count);
    // Alternate strokes are weaker, as a player's fingers are. Equal strokes would sound mechanical.
    const finger = index % 2 === 0 ? 1 : 0.8;
    const level = index === 0 ? note.level : note.level * swell * finger;
    return { ...note, at: note.at + index * gap, seconds: gap, level, vibrato: false };
  });
}
