// What game is played: as it was asked for, and as it was resolved into a board and its rules.
import type { Shift } from "../rules/index.ts";
import type { Item } from "./events.ts";

export type Level = "easy" | "normal" | "hard";

/** A board before its deal. `shape` is board text, `ice` a map beside it, `time` in seconds (0 for no clock). */
export type BoardPlan = Readonly<{ shape: string; ice: string; kinds: number; time: number; shift: Shift }>;

export type GameRequest = Readonly<
  | { mode: "classic"; level: Level; seed: string; practice: boolean }
  | { mode: "custom" | "zen"; plan: BoardPlan; seed: string }
  | { mode: "daily"; date: string }
>;

export type ModeName = GameRequest["mode"];

/** Items left; null is unlimited. */
export type Stock = Record<Item, number | null>;

/** All that the systems know of a mode. */
export type Rules = Readonly<{
  shift: Shift;
  timeLimitMs: number | null;
  pairBonusMs: number;
  /** Added to the ranked time for each item used. */
  itemPenaltyMs: number;
  stock: Readonly<Stock>;
  undo: boolean;
}>;

export type Setup = Readonly<{
  request: GameRequest;
  rules: Rules;
  /** Feeds the reshuffles. */
  seed: string;
  /** The dealt board, as board text. */
  board: string;
  ice: string;
  /** The face symbol that each of a theme's pictures stands for, in the theme's order. */
  pictures: string;
}>;
