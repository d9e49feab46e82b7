// Loops a piece of music, by scheduling its notes a little ahead of the audio clock.
import type { Piece } from "../../content/pieces/piece.ts";
import { createSequencer, type Sequencer } from "../compose/sequencer.ts";
import type { Mood } from "../mood.ts";
import { createFlute } from "./flute.ts";
import { createSampler } from "./sampler.ts";
import type { SampleSet } from "./samples.ts";
import type { Gain } from "./tone.ts";

export type MusicPlayer = {
  /** Starts a piece `from` seconds into its loop, or stops. */
  play(piece: Piece | null, from: number): void;
  /** Schedules the notes that are due soon. Without a mood nothing is played, but the piece keeps its place in time. */
  advance(mood: Mood | null): void;
};

/**
 * This is long enough to cover a stall of the main thread, and short enough for a new layer to join within about a
 * beat.
 */
const LOOK_AHEAD_SECONDS = 0.35;
/** A short silence between one piece and the next. */
const LEAD_IN_SECONDS = 0.2;

export function createMusicPlayer(samples: SampleSet, output: Gain): MusicPlayer {
  const { context } = output;
  const sampler = createSampler(samples, output);
  const flute = createFlute(output, samples.breath);
  let sequencer: Sequencer | null = null;
  /** When the first loop began, on the audio clock. */
  let origin = 0;
  /** Seconds from `origin` up to which notes are scheduled. */
  let scheduledTo = 0;

  return {
    play(piece, from) {
      sampler.silence();
      flute.silence();
      sequencer = piece && createSequencer(piece);
      origin = context.immediate() + LEAD_IN_SECONDS - from;
      scheduledTo = from;
    },
    advance(mood) {
      sampler.releaseEnded();
      if (!sequencer || !mood) return;
      const position = context.immediate() - origin;
      // Notes missed during a stall are skipped, instead of being played all at once.
      const from = Math.max(scheduledTo, position);
      scheduledTo = position + LOOK_AHEAD_SECONDS;
      for (const note of sequencer(from, scheduledTo, mood, position)) {
        if (note.instrument === "flute") flute.play(note, origin);
        else sampler.play(note, origin);
      }
    },
  };
}
