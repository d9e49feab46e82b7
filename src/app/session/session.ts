// The game on screen, whether it is being played or watched. It ties a match or a playback to real time.

import type { BoardSimulation } from "../../match/board/board-simulation.ts";
import type { Intention } from "../../match/sources/input-source.ts";
import type { MatchEvent } from "../../model/events.ts";
import type { Setup } from "../../model/game.ts";
import type { PlayerInput } from "../../model/inputs.ts";
import type { Outcome } from "../../model/placings.ts";
import type { Replay, Round } from "../../model/replay.ts";
import type { GameState, PlaybackChange } from "../../ui/state.ts";

/** What only a session in an online room has. */
export type OnlineSide = {
  /** Whether the large board takes no input, so that the player may look at another. */
  readonly watching: boolean;
  watch(seat: number): void;
  /** The time at which to draw a board. One that is relayed lies a little in the past. */
  timeOn(seat: number): number;
};

export type Session = {
  /** Set for a round in an online room, which nothing can pause. */
  readonly online?: OnlineSide;
  /** True for a game that is being played, and false for a replay. */
  readonly live: boolean;
  readonly setup: Setup;
  /** By seat. The local player's board is the first. */
  readonly boards: readonly BoardSimulation[];
  /** How it ended for the first player, or null until then. */
  readonly outcome: Outcome | null;
  /** The game time now. Unlike a board's own time it also runs between ticks, which keeps motion smooth. */
  readonly nowMs: number;
  /** The whole recording, and the round of it that is on screen. */
  replay(): Replay;
  round(): Round;
  /** What a board that plays by itself will do next. */
  intentionOf(seat: number): Intention | null;
  /** The parts of the game screen that only one kind of session has. */
  screenState(): Pick<GameState, "history" | "playback">;

  /** Brings the boards up to the present. */
  catchUp(): void;
  /** A replay ignores this. */
  play(seat: number, input: PlayerInput): void;
  /** A game that is being played ignores this. */
  controlPlayback(change: PlaybackChange): void;
  /** Time stands still while the session is suspended, as it is under any page. */
  setSuspended(suspended: boolean): void;
  /** Stores an unfinished game. */
  save(): void;
  /** Saves, and stops all work. */
  close(): void;
};

/** Called whenever the session has changed, with the events that it raised, if any. */
export type SessionListener = (events: readonly MatchEvent[]) => void;
