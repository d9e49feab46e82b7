// The lasting state of a game that the music follows. It is read from the boards, and not added up from events, so that
// it is also right after a resumed game, an undo or a seek in a replay.
import type { Lead } from "./compose/lead.ts";

export type Mood = Readonly<{
  /** The length of the chain. */
  hits: number;
  /** How full the Festival's meter is, from 0 to 1. */
  meter: number;
  festival: boolean;
  lead: Lead;
  /** null where no clock runs. */
  secondsLeft: number | null;
}>;

export const CALM: Mood = { hits: 0, meter: 0, festival: false, lead: 0, secondsLeft: null };
