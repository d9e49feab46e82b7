// What can be on the table: a game being played, or a replay being watched.
import type { Match } from "../match/match.ts";
import type { GameEvent } from "../model/events.ts";
import type { GameState } from "../ui/state.ts";

export type Table = {
  readonly match: Match;
  /** The world's time, between ticks too. */
  readonly nowMs: number;
  setRunning(running: boolean): void;
  /** Brings the world up to the present. */
  catchUp(): void;
  /** The parts of the game screen that only one kind of table has. */
  extras(): Pick<GameState, "history" | "playback">;
  close(): void;
};

/** Called after every command, and for the events of passing time. */
export type TableListener = (events: readonly GameEvent[]) => void;
