// Plays a piece for ever, by handing its notes to the instruments a little ahead of the audio clock.
import type { Piece } from "../../content/pieces/piece.ts";
import type { ComboTier } from "../../model/events.ts";
import { type Conductor, createConductor } from "../compose/conductor.ts";
import type { Lead } from "../compose/lead.ts";
import type { Bank } from "./bank.ts";
import { createFlute } from "./flute.ts";
import { createSampler } from "./sampler.ts";
import type { Gain } from "./tone.ts";

export type Band = {
  /** Starts a piece `from` seconds into its loop, or stops. */
  play(piece: Piece | null, from: number): void;
  /** Schedules what is due soon, up to the layers of `tier`. With no tier the band rests, and keeps count. */
  advance(tier: ComboTier | null, lead: Lead): void;
};

/** Outlasts a stalled main thread, yet lets a layer join within about a beat. */
const LOOK_AHEAD_SECONDS = 0.35;
/** A breath between one piece and the next. */
const LEAD_IN_SECONDS = 0.2;

export function createBand(bank: Bank, output: Gain): Band {
  const { context } = output;
  const sampler = createSampler(bank, output);
  const flute = createFlute(output);
  let conductor: Conductor | null = null;
  /** When the first loop began, on the audio clock. */
  let origin = 0;
  /** Seconds from `origin` up to which notes are scheduled. */
  let scheduledTo = 0;

  return {
    play(piece, from) {
      sampler.hush();
      flute.hush();
      conductor = piece && createConductor(piece);
      origin = context.immediate() + LEAD_IN_SECONDS - from;
      scheduledTo = from;
    },
    advance(tier, lead) {
      sampler.sweep();
      if (!conductor || tier === null) return;
      const position = context.immediate() - origin;
      // Notes missed in a stall are skipped, not played in a heap.
      const from = Math.max(scheduledTo, position);
      scheduledTo = position + LOOK_AHEAD_SECONDS;
      for (const note of conductor(from, scheduledTo, tier, lead)) {
        if (note.instrument === "flute") flute.play(note, origin);
        else sampler.play(note, origin);
      }
    },
  };
}
