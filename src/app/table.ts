// What can be on the table: a game being played, or a replay being watched.
import type { Match } from "../match/match.ts";
import type { Intention } from "../match/pilots.ts";
import type { SeatEvent } from "../model/events.ts";
import type { Setup } from "../model/game.ts";
import type { Replay } from "../model/snapshot.ts";
import type { Outcome } from "../model/versus.ts";
import type { GameState } from "../ui/state.ts";

export type Table = {
  readonly setup: Setup;
  /** The first player's board, and a rival's if there is one. */
  readonly matches: readonly Match[];
  readonly outcome: Outcome | null;
  /** The worlds' time, between ticks too. */
  readonly nowMs: number;
  replay(): Replay;
  /** Set for a board whose cursor moves by itself. */
  intention(seat: number): Intention | null;
  setRunning(running: boolean): void;
  /** Brings the worlds up to the present. */
  catchUp(): void;
  /** The parts of the game screen that only one kind of table has. */
  extras(): Pick<GameState, "history" | "playback">;
  close(): void;
};

/** Called after every command, and for the events of passing time. */
export type TableListener = (events: readonly SeatEvent[]) => void;
