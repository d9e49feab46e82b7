// What the picture and the HUD may read of a board. `bornMs` and `startMs` are on the world's clock.
import type { Cell, ComboTier, Fuse, GoalEvent, Goals, Link, Shift, Verdict } from "../rules/index.ts";
import type { Attack, CombatState } from "./combat.ts";
import type { Item } from "./events.ts";
import type { Stock } from "./game.ts";
import type { ClockState, ComboState, FestivalState, StatusState, TallyState, TimelineEntry } from "./snapshot.ts";

export type { Cell, Fuse, GoalEvent };

/** One animated move of a tile. It starts `rows` and `cols` away from the tile's cell. Movements that overlap add up. */
export type Movement = Readonly<{
  kind: "deal" | "slide" | "fly" | "turn" | "flip" | "return";
  rows: number;
  cols: number;
  startMs: number;
  durationMs: number;
}>;

export const SLIDE_MS = 160;

export type Piece = Readonly<{ cell: Cell; movements: readonly Movement[] }>;

export type TileView = Piece &
  Readonly<{
    /**
     * `symbol` is the face's character in board text, and `picture` its index in the theme or in the deal's words.
     * A hidden face is null.
     */
    face: Readonly<{ symbol: string; picture: number }> | null;
    frozen: boolean;
    veiled: boolean;
    /** A veiled tile shows its face for a moment after it was selected. This is when that glimpse ends. */
    glimpseEndsMs: number | null;
    selectedAtMs: number | null;
  }>;

/**
 * `points` run from tile to tile through the corners. A free link has no corners, and may be slanted. `sight` is what
 * a held tile sees in one direction, and its `tier` is above 0 if that is an equal tile.
 */
export type PathEffect = Readonly<{
  kind: "link" | "free" | "hint" | "refusal" | "sight";
  points: Cell[];
  tier: ComboTier;
  /** Where the first tile is let go, in a move with a drag. */
  draggedTo?: Cell;
}>;

export function pathEffectOf(kind: PathEffect["kind"], link: Link, tier: ComboTier = 0): PathEffect {
  const { from, corners, to, draggedTo } = link;
  return { kind, points: [from, ...corners, to], tier, ...(draggedTo && { draggedTo }) };
}

/** The burst and the points of a pair that has been removed. The tiles themselves are already gone. */
export type HitEffect = Readonly<{
  from: Cell;
  to: Cell;
  /** Those of `from` and `to`, which differ in a word pair. */
  pictures: readonly number[];
  points: number;
  tier: ComboTier;
  tierRose: boolean;
  bombed: boolean;
}>;

/**
 * A highlight on some cells. `fence`: they shut a tile in. `shake`: a press on them was refused. `spot`: they share a
 * face. `thaw`: their ice has just melted. `point`: a lesson points at them. `shine`: a Festival
 * shows that they can be linked.
 */
export type MarkEffect = Readonly<{ kind: "fence" | "shake" | "spot" | "thaw" | "point" | "shine"; cells: Cell[] }>;

export type Lifetime = Readonly<{ bornMs: number; durationMs: number }>;

export type BoardView = Readonly<{
  rows: number;
  cols: number;
  /** On a board that grows, how many rings of cells at the grid's edge are not in use yet. */
  inset: number;
  /** Lanterns are among the walls, since they too block paths. `goals` says which they are, and which ice is a lock. */
  walls: readonly Piece[];
  goals?: Goals;
  tiles: readonly TileView[];
  /** How many veiled tiles show their face for the moment. */
  glimpses: number;
  paths: readonly (PathEffect & Lifetime)[];
  hits: readonly (HitEffect & Lifetime)[];
  marks: readonly (MarkEffect & Lifetime)[];
  goalEffects: readonly (GoalEvent & Lifetime)[];
}>;

export type HudView = Readonly<{
  pairsLeft: number;
  goals?: Goals;
  shift: Shift;
  /** The time that the HUD's bar stands for when it is full. */
  timeLimitMs: number | null;
  /** The item that the chain earns next, and how many more hits it takes. */
  reward: Readonly<{ item: Item; hits: number }> | null;
  /** The attack that the chain fires next, and how many more hits it takes. */
  weapon: Readonly<{ attack: Attack; hits: number }> | null;
  combat: Readonly<CombatState>;
  clockStands: boolean;
  clock: Readonly<ClockState>;
  /** `gauge` is the part of the combo window that is left, from 1 down to 0. */
  combo: Readonly<ComboState & { tier: ComboTier; gauge: number }>;
  tally: Readonly<TallyState>;
  /** `meter` runs from 0 to 1, and stays at 1 while the Festival is `active`. */
  festival: Readonly<FestivalState & { active: boolean }>;
  timeline: readonly TimelineEntry[];
  /** Whether every pair so far belongs to one chain. */
  unbroken: boolean;
  stock: Readonly<Stock>;
  status: Readonly<StatusState>;
  /** No move is left, and the rules give no reshuffle or free link. */
  stuck: boolean;
  timeIsLow: boolean;
}>;

/** Whether the board can be cleared without a reshuffle. If not, it last could `undos` moves ago, or never if that is 0. */
export type Outlook = Readonly<{ kind: Verdict["kind"]; undos: number }>;
