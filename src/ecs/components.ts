// The stores of all components. Each world has its own stores, because different worlds use the same entity ids.

import type { CombatState } from "../model/combat.ts";
import type { Stock } from "../model/game.ts";
import type {
  ClockState,
  ComboState,
  FestivalState,
  StatusState,
  TallyState,
  TimelineEntry,
} from "../model/snapshot.ts";
import type { HitEffect, Lifetime, MarkEffect, Movement, PathEffect } from "../model/view.ts";
import type { GoalEvent, Goals } from "../rules/index.ts";

type Tag = Record<string, never>;

export type Components = Readonly<{
  // Tiles and walls
  Place: number[];
  Face: number[];
  /** The text that a tile shows in place of its face's picture, as an index into the deal's words. */
  Word: number[];
  Wall: Tag;
  Frozen: Tag;
  Veiled: Tag;
  /** A veiled tile that is still showing its face. The value is the time at which it is hidden again, in ms. */
  Glimpse: number[];
  /** The value is the time at which the tile was selected, in ms. */
  Selected: number[];
  Motion: Movement[][];

  // Visual effects. Each has a Lifetime and one of the other four components.
  Lifetime: Lifetime[];
  Path: PathEffect[];
  Hit: HitEffect[];
  Mark: MarkEffect[];
  GoalEffect: GoalEvent[];

  // Timers and counters, which all belong to the world's one game entity
  Clock: ClockState[];
  Combo: ComboState[];
  Tally: TallyState[];
  Festival: FestivalState[];
  /** It is replaced and never changed, so that snapshots can share it. */
  Timeline: (readonly TimelineEntry[])[];
  /** It too is replaced and never changed. */
  Goals: (Goals | undefined)[];
  Stock: Stock[];
  Status: StatusState[];
  Combat: CombatState[];
}>;

export function createComponents(): Components {
  return {
    Place: [],
    Face: [],
    Word: [],
    Wall: {},
    Frozen: {},
    Veiled: {},
    Glimpse: [],
    Selected: [],
    Motion: [],
    Lifetime: [],
    Path: [],
    Hit: [],
    Mark: [],
    GoalEffect: [],
    Clock: [],
    Combo: [],
    Tally: [],
    Festival: [],
    Timeline: [],
    Goals: [],
    Stock: [],
    Status: [],
    Combat: [],
  };
}
