// A game's whole state as plain data, and its recording. Durations are game time.
import type { Cell } from "../rules/index.ts";
import type { Bot } from "./bot.ts";
import type { Step } from "./commands.ts";
import type { Setup, Stock } from "./game.ts";
import type { CombatState } from "./versus.ts";

/** `holdMs` is how long the clock and the combo gauge still stand still for flying tiles; `stoppedMs` the clock alone, for an hourglass. */
export type ClockState = {
  started: boolean;
  leftMs: number | null;
  playedMs: number;
  holdMs: number;
  stoppedMs: number;
};

export type ComboState = { count: number; best: number; leftMs: number; relaxed: boolean };

/** `relaxed` marks a score in which any pair had the longer combo window. */
export type TallyState = { score: number; pairs: number; itemsUsed: number; itemsEarned: number; relaxed: boolean };

export type StatusState = {
  outcome: "playing" | "won" | "lost";
  /** Counts the changes of the board. */
  revision: number;
  /** The answer that the world waits for. */
  awaiting: "nothing" | "hint" | "shuffle" | "forcedShuffle" | "stage";
  freeLink: boolean;
  bombArmed: boolean;
  lives: number | null;
  /** How many of the rules' stages have come, and the pairs on the board when the latest did. */
  stage: number;
  stagePairs: number;
};

export type Snapshot = Readonly<{
  nowMs: number;
  board: string;
  ice: string;
  veils: string;
  selected: Cell | null;
  hint: { from: Cell; to: Cell } | null;
  clock: ClockState;
  combo: ComboState;
  tally: TallyState;
  stock: Stock;
  status: StatusState;
  combat: CombatState;
}>;

export type Recording = Readonly<{ steps: readonly Step[]; endMs: number }>;

/** A game on one board, or on two with the same setup. */
export type Round = Recording & Readonly<{ setup: Setup; rival?: Recording }>;

/** In a match of several rounds it is the latest, with the `earlier` ones. */
export type Replay = Round & Readonly<{ earlier?: readonly Round[] }>;

export type Progress = Readonly<{
  replay: Replay;
  snapshot: Snapshot;
  rival?: Readonly<{ snapshot: Snapshot; bot: Bot | null }>;
}>;
