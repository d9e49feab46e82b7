// What the picture and the HUD may read of a board. `bornMs` and `startMs` are on the world's clock.
import type { Cell, ComboTier, Verdict } from "../rules/index.ts";
import type { Stock } from "./game.ts";
import type { ClockState, ComboState, StatusState, TallyState } from "./snapshot.ts";

export type { Cell };

/** One journey of a tile, from `rows` and `cols` away from where it ends. Legs that overlap add up. */
export type Leg = Readonly<{
  kind: "deal" | "slide" | "fly" | "return";
  rows: number;
  cols: number;
  startMs: number;
  durationMs: number;
}>;

export type TileView = Readonly<{
  cell: Cell;
  /** As in board text. */
  symbol: string;
  /** Which of the theme's pictures it shows. */
  picture: number;
  frozen: boolean;
  selectedAtMs: number | null;
  legs: readonly Leg[];
}>;

/** `points` run from tile to tile through the corners. A free link has no corners, and may be slanted. */
export type PathEffect = Readonly<{ kind: "link" | "free" | "hint" | "refusal"; points: Cell[]; tier: ComboTier }>;

/** A removed pair, which lives on only as a show. */
export type HitEffect = Readonly<{
  from: Cell;
  to: Cell;
  picture: number;
  points: number;
  tier: ComboTier;
  tierRose: boolean;
}>;

/** `fence`: these shut a tile in. `shake`: these refused a press. `spot`: these share a face. */
export type MarkEffect = Readonly<{ kind: "fence" | "shake" | "spot"; cells: Cell[] }>;

export type Lifetime = Readonly<{ bornMs: number; durationMs: number }>;

export type BoardView = Readonly<{
  rows: number;
  cols: number;
  walls: readonly Cell[];
  tiles: readonly TileView[];
  paths: readonly (PathEffect & Lifetime)[];
  hits: readonly (HitEffect & Lifetime)[];
  marks: readonly (MarkEffect & Lifetime)[];
}>;

export type HudView = Readonly<{
  pairs: number;
  pairsLeft: number;
  clock: Readonly<ClockState>;
  /** `gauge` drains from 1 to 0. */
  combo: Readonly<ComboState & { tier: ComboTier; gauge: number }>;
  tally: Readonly<TallyState>;
  stock: Readonly<Stock>;
  status: Readonly<StatusState>;
  timeIsLow: boolean;
}>;

/** Can the board be cleared without a reshuffle? Where not, `undos` leads back to where it could, or is 0. */
export type Outlook = Readonly<{ kind: Verdict["kind"]; undos: number }>;
