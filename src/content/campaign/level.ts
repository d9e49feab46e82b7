// What a level of the campaign is made of.
import type { Attack } from "../../model/combat.ts";
import type { Item } from "../../model/events.ts";
import type { Twist } from "../../model/game.ts";
import type { GoalName, OtherRule, Shift } from "../../rules/index.ts";
import type { LevelPlace } from "./outline.ts";

export type LessonName =
  | "links"
  | "walls"
  | "shift"
  | "ice"
  | "veil"
  | "bomb"
  | "hourglass"
  | "growth"
  | "shisen"
  | OtherRule
  | GoalName
  | Twist
  | Attack;

export type LevelDesign = Readonly<{
  /** Its number in outline.ts. */
  number: number;
  /**
   * `?` is a tile, `*` a frozen one, `~` a veiled one, `#` a wall and `.` empty. A digit is a tile of that wave.
   * For the goals, `^` is a lantern, `a` to `c` are keys, `A` to `C` tiles under their locks, and `x` to `z` firecrackers.
   */
  map: readonly string[];
  kinds: number;
  shift?: Shift;
  /** How many guests' orders are to be served. */
  guests?: number;
  /** The combo that is to be reached. */
  chain?: number;
  /** How many moves longer each firecracker's fuse is than the dealer's solution needs. */
  spareMoves?: number;
  /** The time limit, in seconds. */
  time: number;
  /** The scores for one, two and three stars. The first opens the next level, and is 0 where any clear does. */
  stars: readonly [number, number, number];
  /** The items that it starts with, besides the one hint and one shuffle that every level has. */
  stock?: Readonly<Partial<Record<Item, number>>>;
  /** The items that chains earn, in turn. */
  rewards?: readonly Item[];
  lesson?: LessonName;
}>;

export type CampaignLevel = LevelPlace & LevelDesign;

/** The pairs on a level's map, with those of every wave. */
export function pairsIn({ map }: CampaignLevel): number {
  return map.join("").replace(/[.#^]/g, "").length / 2;
}
