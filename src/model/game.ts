// What game is played: as it was asked for, and as it was resolved into a board and its rules.
import type { Shift } from "../rules/index.ts";
import type { Step } from "./commands.ts";
import type { Attack, Item } from "./events.ts";
import type { VersusRequest } from "./versus.ts";

export type Level = "easy" | "normal" | "hard";

/** A leaderboard. */
export type Ladder = Level | "marathon";

/** A board before its deal. `shape` is board text, `ice` a map beside it, `time` in seconds (0 for no clock). */
export type BoardPlan = Readonly<{ shape: string; ice: string; kinds: number; time: number; shift: Shift }>;

export type GameRequest = Readonly<
  | { mode: "classic"; level: Level; seed: string; practice: boolean }
  | { mode: "custom" | "zen"; plan: BoardPlan; seed: string }
  | { mode: "daily"; date: string }
  | { mode: "marathon"; seed: string }
  | { mode: "challenge"; number: number; seed: string }
  | VersusRequest
  /** Against a recording: its board and rules, and its steps from the countdown on. */
  | { mode: "race"; deal: Deal; steps: readonly Step[] }
>;

/** A race counts as Versus. */
export type ModeName = Exclude<GameRequest["mode"], "race">;

/** Items left; null is unlimited. */
export type Stock = Record<Item, number | null>;

/** More tiles that come in the course of a game: a ring round those that are left, or a fresh board. */
export type Stage = Readonly<{
  /** Board text of the grid's size, with `?` where the new tiles go. */
  shape: string;
  kinds: number;
  shift: Shift;
  /** A fresh board comes when the last is cleared, with a clock of `timeMs`. A ring adds `timeMs`. */
  fresh: boolean;
  timeMs: number;
}>;

/**
 * `stillWater`: the clock stands still while a chain of two or more lasts.
 * `lanternlight`: every tile is veiled but those near the last pair.
 * `carousel`: the whole board makes a half turn after every few pairs.
 */
export type Twist = "stillWater" | "lanternlight" | "carousel";

/** All that the systems know of a mode. */
export type Rules = Readonly<{
  shift: Shift;
  timeLimitMs: number | null;
  pairBonusMs: number;
  /** Added to the ranked time for each item used. */
  itemPenaltyMs: number;
  stock: Readonly<Stock>;
  undo: boolean;
  /** The items that chains earn, in turn. */
  rewards: readonly Item[];
  /** A forced reshuffle costs one. null where it is free. */
  lives: number | null;
  stages: readonly Stage[];
  twist: Twist | null;
  /** Before the board takes input. After a countdown the clock starts by itself. */
  countdownMs: number;
  /** The attacks that chains fire, in turn. */
  attacks: readonly Attack[];
}>;

export type Deal = Readonly<{
  rules: Rules;
  /** Feeds the reshuffles. */
  seed: string;
  /** The dealt board, as board text. */
  board: string;
  ice: string;
  /** A map like `ice`, of the tiles that lie face down. */
  veils: string;
  /** The face symbol that each of a theme's pictures stands for, in the theme's order. */
  pictures: string;
}>;

export type Setup = Deal & Readonly<{ request: GameRequest }>;
