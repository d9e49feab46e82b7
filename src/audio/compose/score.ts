// Arranges a piece as one loop of timed notes, and finds the notes in any time window as that loop repeats.
import type { Piece, Section } from "../../content/pieces/piece.ts";
import { milestonesReached } from "../../model/milestones.ts";
import { comboTier } from "../../rules/index.ts";
import { performFigure, performGongs, performPercussion, performRun, performSweeps } from "./accompaniment.ts";
import { doubleOnChimes, performMelody } from "./melody.ts";
import { countBars } from "./notation.ts";
import type { AnyNote } from "./note.ts";

/** Layer 0 always plays. A chain brings in the others, one after another. */
export type ScoreNote = AnyNote & Readonly<{ layer: number }>;

export type Score = Readonly<{ seconds: number; notes: readonly ScoreNote[] }>;

/** The combo layers and the melody peak together on the beat. This gain keeps their sum quieter than a hit. */
const LAYER_GAIN = 0.75;

export function arrange(piece: Piece): Score {
  const notes: ScoreNote[] = [];
  let seconds = 0;
  for (const section of piece.sections) {
    const roots = readRoots(section);
    for (const [layer, part] of layersOf(piece, section, roots).entries()) {
      const gain = (piece.gain ?? 1) * (layer === 0 ? 1 : LAYER_GAIN);
      notes.push(...part.map((note) => ({ ...note, at: seconds + note.at, level: gain * note.level, layer })));
    }
    seconds += (roots.length * piece.beatsPerBar * 60) / piece.beatsPerMinute;
  }
  return { seconds, notes: notes.sort((a, b) => a.at - b.at) };
}

/** Bars of percussion that sound together, as a score of their own. */
export function percussionBar(piece: Piece, patterns: readonly string[]): Score {
  const gain = piece.gain ?? 1;
  const notes = patterns
    .flatMap((pattern) => performPercussion(piece, pattern, 1))
    .map((note) => ({ ...note, level: gain * note.level, layer: 0 }));
  return { seconds: (piece.beatsPerBar * 60) / piece.beatsPerMinute, notes: notes.sort((a, b) => a.at - b.at) };
}

/** The last layer that a chain has brought in: one for each combo tier, and then one for each milestone. */
export function topLayer(hits: number): number {
  return comboTier(hits) + milestonesReached(hits);
}

/** The notes that start from `from` up to but not at `to`, in order. All times count from the first loop's start. */
export function notesBetween(score: Score, from: number, to: number, top: number): ScoreNote[] {
  const found: ScoreNote[] = [];
  for (let loop = Math.max(0, Math.floor(from / score.seconds)); loop * score.seconds < to; loop++) {
    for (const note of score.notes) {
      const at = loop * score.seconds + note.at;
      if (at >= from && at < to && note.layer <= top) found.push({ ...note, at });
    }
  }
  return found;
}

function readRoots(section: Section): string[] {
  const roots = section.roots.match(/\S+/g) ?? [];
  const bars = countBars(section.melody.join("|"));
  if (roots.length !== bars) throw new Error(`"${section.roots}" gives ${roots.length} roots for ${bars} bars.`);
  return roots;
}

/** One list of notes for each layer, from 0. */
function layersOf(piece: Piece, section: Section, roots: readonly string[]): AnyNote[][] {
  const pulse = section.pulse ? performPercussion(piece, section.pulse, roots.length) : [];
  // Two equal strokes at one instant would add up to one of twice the level.
  const besidePulse = (pattern: string): AnyNote[] =>
    performPercussion(piece, pattern, roots.length).filter(
      (note) => !pulse.some((other) => other.at === note.at && other.pitch === note.pitch),
    );
  return [
    [...performMelody(piece, section), ...performFigure(piece, section.figure, roots), ...pulse],
    besidePulse(piece.layers.blocks),
    besidePulse(piece.layers.drums),
    performRun(piece, piece.layers.pipa, roots),
    doubleOnChimes(piece, section),
    performSweeps(piece, roots),
    performGongs(piece, roots),
  ];
}
