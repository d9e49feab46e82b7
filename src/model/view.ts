// What the picture and the HUD may read of a board. `bornMs` and `startMs` are on the world's clock.
import type { Cell, ComboTier, Shift, Verdict } from "../rules/index.ts";
import type { Attack, CombatState } from "./combat.ts";
import type { Item } from "./events.ts";
import type { Stock } from "./game.ts";
import type { ClockState, ComboState, StatusState, TallyState } from "./snapshot.ts";

export type { Cell };

/** One journey of a tile, from `rows` and `cols` away from where it ends. Movements that overlap add up. */
export type Movement = Readonly<{
  kind: "deal" | "slide" | "fly" | "turn" | "flip" | "return";
  rows: number;
  cols: number;
  startMs: number;
  durationMs: number;
}>;

export type Piece = Readonly<{ cell: Cell; movements: readonly Movement[] }>;

export type TileView = Piece &
  Readonly<{
    /** `symbol` is as in board text, `picture` an index into the theme. null while it is under its veil. */
    face: Readonly<{ symbol: string; picture: number }> | null;
    frozen: boolean;
    veiled: boolean;
    /** When a veil that has been lifted falls again. */
    glimpseEndsMs: number | null;
    selectedAtMs: number | null;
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
  bombed: boolean;
}>;

/** The cells shut a tile in, refused a press, share a face, lost their ice, or are pointed at by a lesson. */
export type MarkEffect = Readonly<{ kind: "fence" | "shake" | "spot" | "thaw" | "point"; cells: Cell[] }>;

export type Lifetime = Readonly<{ bornMs: number; durationMs: number }>;

export type BoardView = Readonly<{
  rows: number;
  cols: number;
  /** How many rings of cells at the grid's edge are still waiting for a stage. */
  inset: number;
  walls: readonly Piece[];
  tiles: readonly TileView[];
  /** How many of them have a veil that is about to fall. */
  glimpses: number;
  paths: readonly (PathEffect & Lifetime)[];
  hits: readonly (HitEffect & Lifetime)[];
  marks: readonly (MarkEffect & Lifetime)[];
}>;

export type HudView = Readonly<{
  pairsLeft: number;
  shift: Shift;
  /** What a full time bar stands for. */
  timeLimitMs: number | null;
  /** The item that the chain earns next, and how many more hits it takes. */
  reward: Readonly<{ item: Item; hits: number }> | null;
  /** Likewise for the attack that it fires next. */
  weapon: Readonly<{ attack: Attack; hits: number }> | null;
  combat: Readonly<CombatState>;
  clockStands: boolean;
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
