// Hands out a piece's notes stretch by stretch, and holds a change of lead back until the next beat.
import type { Piece } from "../../content/pieces/piece.ts";
import type { ComboTier } from "../../model/events.ts";
import { type Lead, withLead } from "./lead.ts";
import { arrange, notesBetween, type Score, type ScoreNote } from "./score.ts";

/** Gives the notes from `from` up to but not at `to`, in seconds from the first loop's start. Ask in order of time. */
export type Conductor = (from: number, to: number, tier: ComboTier, lead: Lead) => ScoreNote[];

/** A change comes this early, so that rounding can't leave a note on the beat on the wrong side of it. */
const MARGIN_SECONDS = 0.001;

export function createConductor(piece: Piece): Conductor {
  const beatSeconds = 60 / piece.beatsPerMinute;
  const level = arrange(piece);
  // Arranged now, so that a change of lead costs nothing in the middle of a match.
  const scoreFor = (lead: Lead): Score => (piece.stances ? arrange(withLead(piece, lead)) : level);
  const scores: Readonly<Record<Lead, Score>> = { [-1]: scoreFor(-1), 0: level, 1: scoreFor(1) };
  let playing = level;

  return (from, to, tier, lead) => {
    const change = Math.max(from, Math.ceil((from + MARGIN_SECONDS) / beatSeconds) * beatSeconds - MARGIN_SECONDS);
    if (scores[lead] === playing || change >= to) return notesBetween(playing, from, to, tier);
    const before = notesBetween(playing, from, change, tier);
    playing = scores[lead];
    return [...before, ...notesBetween(playing, change, to, tier)];
  };
}
