// Every component's store. Each world makes its own, since all worlds issue the same entity ids.
import type { Stock } from "../model/game.ts";
import type { ClockState, ComboState, StatusState, TallyState } from "../model/snapshot.ts";
import type { CombatState } from "../model/versus.ts";
import type { HitEffect, Lifetime, MarkEffect, Movement, PathEffect } from "../model/view.ts";

type Tag = Record<string, never>;

export type Components = Readonly<{
  // Tiles and walls
  Place: number[];
  Face: number[];
  Wall: Tag;
  Frozen: Tag;
  Veiled: Tag;
  /** When a lifted veil falls again, in ms. */
  Glimpse: number[];
  /** When it was selected, in ms. */
  Selected: number[];
  Motion: Movement[][];

  // Effects: each has a Lifetime and one of the others
  Lifetime: Lifetime[];
  Path: PathEffect[];
  Hit: HitEffect[];
  Mark: MarkEffect[];

  // Timers and counters, on the world's one game entity
  Clock: ClockState[];
  Combo: ComboState[];
  Tally: TallyState[];
  Stock: Stock[];
  Status: StatusState[];
  Combat: CombatState[];
}>;

export function createComponents(): Components {
  return {
    Place: [],
    Face: [],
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
    Clock: [],
    Combo: [],
    Tally: [],
    Stock: [],
    Status: [],
    Combat: [],
  };
}
