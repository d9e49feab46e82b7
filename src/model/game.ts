// What game is played: as it was asked for, and as that was resolved into a board and its rules.

import type { Goals, OtherRule, Shift } from "../rules/index.ts";
import type { Attack } from "./combat.ts";
import type { Item } from "./events.ts";
import { ITEM_NAMES } from "./events.ts";
import type { ToBeat } from "./to-beat.ts";
import type { WordPair } from "./word-pairs.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A level is played against its clock and its target score, or at leisure with neither. */
export const LEVEL_PACES = ["standard", "leisurely"] as const;
export type LevelPace = (typeof LEVEL_PACES)[number];

/**
 * A board before its deal. `shape` is board text, `ice` a map of the same size, and `time` in seconds or 0 for none.
 * `clearable` is the dealer's option of that name.
 */
export type BoardPlan = Readonly<{
  shape: string;
  ice: string;
  kinds: number;
  time: number;
  shift: Shift;
  clearable?: true;
  rule?: OtherRule;
}>;

/**
 * What the player asked for, such as `{ mode: "classic", level: "easy", seed: "x", practice: false }`.
 * The other fields belong to the mode, and only its descriptor in src/modes reads them.
 */
export type GameRequest = Readonly<{ mode: string }> & RequestOptions;

/** What a request of any mode may add. A `retry` plays a known deal again, and so is practice. */
export type RequestOptions = Readonly<{ retry?: true; noFestival?: true; toBeat?: ToBeat }>;

/** How many of each item are left. null means that there is no limit. */
export type Stock = Record<Item, number | null>;

/** More tiles that come in the course of a game: a ring round those that are left, or a fresh board. */
export type Stage = Readonly<{
  /** Board text of the grid's size, with `?` where the new tiles go. */
  shape: string;
  kinds: number;
  shift: Shift;
  /**
   * A fresh board comes when the last is cleared, with a clock of `timeMs`. With a `timeMs` of 0 it takes over the
   * running clock instead, and play goes straight on. A ring adds `timeMs` to the clock.
   */
  fresh: boolean;
  timeMs: number;
}>;

/**
 * The special rule of a hidden level.
 * `stillWater`: the clock stands still while a chain of two or more lasts.
 * `lanternlight`: every tile is veiled but those near the last pair.
 * `carousel`: the whole board makes a half turn after every few pairs.
 */
export type Twist = "stillWater" | "lanternlight" | "carousel";

/** Whether a game has Festivals. In a `guided` one, a linkable pair shines. */
export const FESTIVAL_KINDS = ["none", "plain", "guided"] as const;

/** All that the systems know of a mode. */
export type Rules = Readonly<{
  rule?: OtherRule;
  shift: Shift;
  timeLimitMs: number | null;
  /** Each pair adds this to the clock. */
  pairBonusMs: number;
  /** Each item that is used adds this to the ranked time, and so does each undo. */
  itemPenaltyMs: number;
  stock: Readonly<Stock>;
  undo: boolean;
  /** The items that chains earn, in turn. */
  rewards: readonly Item[];
  /** Without this, a board that has no move gets neither a reshuffle nor a free link. It waits for an undo. */
  rescuesDeadBoards: boolean;
  /** A forced reshuffle costs one life. With null, it is free. */
  lives: number | null;
  stages: readonly Stage[];
  twist: Twist | null;
  /** The goals as they stand at the deal. A game without any is won by clearing its board. */
  goals?: Goals;
  festival: (typeof FESTIVAL_KINDS)[number];
  /** Whether the game is played for its score until the time is up, so that lasting until then is a win. */
  winsAtTimeOut: boolean;
  /** The time before the board takes input. After a countdown, the clock starts by itself. */
  countdownMs: number;
  /** The attacks that chains fire, in turn. */
  attacks: readonly Attack[];
  /**
   * The longest that the clock stands still while the board waits for a reshuffle or a stage.
   * It is null in games of format version 1, which had no limit.
   */
  maxWaitMs: number | null;
}>;

/** How every board of a match starts. */
export type Deal = Readonly<{
  rules: Rules;
  /** The referee draws reshuffles, stages and obstacles from it. */
  seed: string;
  /** The dealt board, as board text. */
  board: string;
  ice: string;
  /** A map like `ice`, of the tiles that lie face down. */
  veils: string;
  /** The face symbol that each of a theme's pictures stands for, in the theme's order. The goals' faces follow. */
  pictures: string;
  /** Set where the tiles show texts. `order` has each tile's text in reading order, as an index into `pairs.flat()`. */
  words?: Readonly<{ pairs: readonly WordPair[]; order: readonly number[] }>;
}>;

export type Setup = Deal & Readonly<{ request: GameRequest }>;

/** The items that a game has any use for. */
export function itemsOf({ stock, rewards }: Rules): Item[] {
  return ITEM_NAMES.filter((item) => stock[item] !== 0 || rewards.includes(item));
}

/** Whether a stage starts afresh, with a new clock and new items. */
export function hasOwnClock({ fresh, timeMs }: Stage): boolean {
  return fresh && timeMs > 0;
}
