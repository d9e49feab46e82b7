// Supplies a piece's notes one time window after another. When the lead in a match changes, it switches to the matching
// arrangement on the next beat.
import type { Piece } from "../../content/pieces/piece.ts";
import type { ComboTier } from "../../model/events.ts";
import { type Lead, withLead } from "./lead.ts";
import { arrange, notesBetween, type Score, type ScoreNote } from "./score.ts";

/**
 * Returns the notes that start at or after `from` and before `to`, in seconds from the start of the first loop. Call it
 * with windows in order of time.
 */
export type Sequencer = (from: number, to: number, tier: ComboTier, lead: Lead) => ScoreNote[];

/**
 * A switch happens this long before the beat, so that rounding cannot put a note on the beat on the wrong side of it.
 */
const MARGIN_SECONDS = 0.001;

export function createSequencer(piece: Piece): Sequencer {
  const beatSeconds = 60 / piece.beatsPerMinute;
  const tied = arrange(piece);
  // All three versions are arranged in advance, so that a change of lead costs nothing in the middle of a match.
  const scoreFor = (lead: Lead): Score => (piece.leadVariations ? arrange(withLead(piece, lead)) : tied);
  const scores: Readonly<Record<Lead, Score>> = { [-1]: scoreFor(-1), 0: tied, 1: scoreFor(1) };
  let playing = tied;

  return (from, to, tier, lead) => {
    const change = Math.max(from, Math.ceil((from + MARGIN_SECONDS) / beatSeconds) * beatSeconds - MARGIN_SECONDS);
    if (scores[lead] === playing || change >= to) return notesBetween(playing, from, to, tier);
    const before = notesBetween(playing, from, change, tier);
    playing = scores[lead];
    return [...before, ...notesBetween(playing, change, to, tier)];
  };
}
