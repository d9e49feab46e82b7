// A game's whole state as plain data, which is what a save holds. Durations are game time.

import type { Cell, Goals, MoveEnds } from "../rules/index.ts";
import type { Bot } from "./bot.ts";
import type { CombatState } from "./combat.ts";
import type { Stock } from "./game.ts";
import type { TimeOut } from "./overtime.ts";
import type { Replay } from "./replay.ts";

export type ClockState = {
  started: boolean;
  /** null in a game with no time limit. */
  leftMs: number | null;
  playedMs: number;
  /** How much longer the clock and the combo gauge stand still for tiles in flight. */
  holdMs: number;
  /** How much longer an hourglass stops the clock. */
  stoppedMs: number;
  /** How long the board has been waiting for a reshuffle or a stage. */
  waitedMs: number;
};

export type ComboState = { count: number; best: number; leftMs: number; relaxed: boolean };

export type TallyState = {
  score: number;
  pairs: number;
  /** How many of the pairs went without a link, and so were no hit of a chain. */
  bombed: number;
  /** Where items have a penalty, undos count too. */
  itemsUsed: number;
  itemsEarned: number;
  /** Marks a score in which any pair had the longer combo window. */
  relaxed: boolean;
};

export const FESTIVAL_METER_FULL = 1000;

/** A Festival is on while `leftMs` is above 0. `ageMs` and `pairs` then count from its start, and stay after its end. */
export type FestivalState = { meter: number; leftMs: number; ageMs: number; pairs: number };

export const NO_FESTIVAL_YET: Readonly<FestivalState> = { meter: 0, leftMs: 0, ageMs: 0, pairs: 0 };

/** A linked pair: the time played when it went, the count of its chain, and whether a Festival was on. */
export type TimelineEntry = Readonly<{ ms: number; hits: number; festive: boolean }>;

export type StatusState = {
  outcome: "playing" | "won" | "lost";
  /** Counts the changes of the board. */
  revision: number;
  /** The answer that the board needs from the referee. */
  awaiting: "nothing" | "hint" | "shuffle" | "forcedShuffle" | "stage";
  /** The tile that the latest hint was asked for about, if any. */
  hintAbout: Cell | null;
  freeLink: boolean;
  bombArmed: boolean;
  lives: number | null;
  /** How many of the rules' stages have come. */
  stage: number;
  /** How many pairs were on the board when the latest stage began. */
  stagePairs: number;
  /** Set once the game has gone on after its time ran out. */
  timeOut: TimeOut | null;
};

/** The state of one board. */
export type Snapshot = Readonly<{
  nowMs: number;
  /** When the board was cleared. A race may go on after its ghost has done that. */
  clearedMs?: number;
  board: string;
  ice: string;
  veils: string;
  goals?: Goals;
  /** Where the tiles show texts, which one each has. See `Deal.words`. */
  wordOrder?: readonly number[];
  selected: Cell | null;
  hint: MoveEnds | null;
  clock: ClockState;
  combo: ComboState;
  tally: TallyState;
  festival: FestivalState;
  timeline: readonly TimelineEntry[];
  stock: Stock;
  status: StatusState;
  combat: CombatState;
}>;

/** `bot` is set where the computer plays the board. */
export type SeatState = Readonly<{ snapshot: Snapshot; bot: Bot | null }>;

/** An unfinished match: its recording so far, and the state of each seat. */
export type MatchState = Readonly<{ replay: Replay; seats: readonly SeatState[] }>;

/** Whether the first player has removed a pair, or a round of the match has been played. */
export function isUnderWay({ seats, replay }: MatchState): boolean {
  return seats[0].snapshot.tally.pairs > 0 || Boolean(replay.earlier);
}
