// Supplies a piece's notes one time window after another, as the game's mood asks for them. A change of the lead or the
// tempo, and the start of a Festival, wait for the next beat.
import type { Piece } from "../../content/pieces/piece.ts";
import type { Mood } from "../mood.ts";
import { festivalBand } from "./festival-band.ts";
import { type Lead, withLead } from "./lead.ts";
import { arrange, notesBetween, percussionBar, type Score, type ScoreNote, topLayer } from "./score.ts";

/**
 * Returns the notes that start at or after `from` and before `to`, in seconds from the start of the first loop. Call it
 * with windows in order of time. `now` is how far the listener has got, which is before `from` when notes are scheduled
 * ahead: the Festival's band joins at the first beat after it, even if an earlier window held that beat.
 */
export type Sequencer = (from: number, to: number, mood: Mood, now?: number) => ScoreNote[];

/** What is played, and when: a moment of a score is heard at `offset` + moment × `stretch` seconds. */
type Performance = Readonly<{ score: Score; pulse: Score | null; stretch: number; offset: number }>;

/**
 * A switch happens this long before the beat, so that rounding cannot put a note on the beat on the wrong side of it.
 */
const MARGIN_SECONDS = 0.001;

export function createSequencer(piece: Piece): Sequencer {
  const beatSeconds = 60 / piece.beatsPerMinute;
  const tied = arrange(piece);
  // Everything is arranged in advance, so that a change of mood costs nothing in the middle of a game.
  const scoreFor = (lead: Lead): Score => (piece.leadVariations ? arrange(withLead(piece, lead)) : tied);
  const scores: Readonly<Record<Lead, Score>> = { [-1]: scoreFor(-1), 0: tied, 1: scoreFor(1) };
  const urgencies = (piece.urgencies ?? []).map((urgency) => ({
    secondsLeft: urgency.secondsLeft,
    pulse: percussionBar(piece, [urgency.pulse]),
    stretch: piece.beatsPerMinute / urgency.beatsPerMinute,
  }));
  const band = festivalBand(piece);
  let playing: Performance = { score: tied, pulse: null, stretch: 1, offset: 0 };
  /** The time from which the band's notes are still to be supplied, or null outside a Festival. */
  let bandFrom: number | null = null;

  function beforeNextBeat(time: number): number {
    const { offset, stretch } = playing;
    const beat = beatSeconds * stretch;
    return Math.max(time, offset + Math.ceil((time + MARGIN_SECONDS - offset) / beat) * beat - MARGIN_SECONDS);
  }

  function perform(score: Score, from: number, to: number, layer: number): ScoreNote[] {
    const { offset, stretch } = playing;
    return notesBetween(score, (from - offset) / stretch, (to - offset) / stretch, layer).map((note) => ({
      ...note,
      at: offset + note.at * stretch,
      seconds: note.seconds * stretch,
    }));
  }

  function notesIn(from: number, to: number, { hits, festival }: Mood): ScoreNote[] {
    const { score, pulse } = playing;
    const notes = [...perform(score, from, to, topLayer(hits)), ...(pulse ? perform(pulse, from, to, 0) : [])];
    if (!festival || bandFrom === null) return notes;
    const joined = bandFrom;
    bandFrom = Math.max(joined, to);
    // The band takes over the drums, since two strokes at one instant would add up to one of twice the level.
    const others = notes.filter(({ instrument, at }) => instrument !== "drum" || at < joined);
    return [...others, ...perform(band, joined, to, 0)];
  }

  return (from, to, mood, now = from) => {
    bandFrom = mood.festival ? Math.max(now, bandFrom ?? beforeNextBeat(now)) : null;
    const score = scores[mood.lead];
    const urgency = urgencies.findLast(({ secondsLeft }) => (mood.secondsLeft ?? Infinity) <= secondsLeft);
    const { pulse = null, stretch = 1 } = urgency ?? {};
    const change = beforeNextBeat(from);
    if ((score === playing.score && pulse === playing.pulse) || change >= to) return notesIn(from, to, mood);
    const before = notesIn(from, change, mood);
    // The new offset keeps the beat of the change where it was, so the tune goes on from the same place.
    const moment = (change + MARGIN_SECONDS - playing.offset) / playing.stretch;
    playing = { score, pulse, stretch, offset: playing.offset + moment * (playing.stretch - stretch) };
    return [...before, ...notesIn(change, to, mood)];
  };
}
