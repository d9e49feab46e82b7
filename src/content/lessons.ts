// Lessons are taught by playing: each step points at something, and ends when the player has done it.
import type { GameEvent, Item } from "../model/events.ts";
import type { LessonName } from "./campaign/level.ts";

/** The move that a step points at: one with this many turns, one with this effect, the one that a hint gives, or any. */
export type LessonMove = Readonly<{ turns: number }> | "avoidsWall" | "slides" | "pushes" | "thaws" | "hinted" | "any";

/** The words of the steps are in the locales, which have one more line that stays after the last step. */
export type LessonStep = Readonly<{
  /** The event that ends the step, or the length of the chain that does. */
  until: GameEvent["type"] | Readonly<{ combo: number }>;
  move?: LessonMove;
  tile?: "veiled";
  item?: Item;
}>;

export const LESSONS: Readonly<Record<LessonName, readonly LessonStep[]>> = {
  links: [
    { until: "pairRemoved", move: { turns: 0 } },
    { until: "pairRemoved", move: { turns: 1 } },
    { until: "pairRemoved", move: { turns: 2 } },
    { until: { combo: 3 } },
  ],
  walls: [{ until: "pairRemoved", move: "avoidsWall" }],
  shift: [{ until: "tilesSlid", move: "slides" }],
  ice: [{ until: "tilesThawed", move: "thaws" }],
  veil: [{ until: "veilLifted", tile: "veiled" }],
  bomb: [{ until: "bombArmed", item: "bomb" }, { until: "pairBombed" }],
  hourglass: [{ until: "hourglassTurned", item: "hourglass" }],
  growth: [{ until: "stageBegan" }],
  lanterns: [{ until: "lanternFreed", move: "hinted" }],
  keys: [{ until: "lockOpened", move: "hinted" }],
  firecrackers: [{ until: "firecrackerBurst", move: "hinted" }],
  orders: [{ until: "orderServed", move: "hinted" }, { until: "stageBegan" }],
  chain: [{ until: { combo: 3 }, move: "hinted" }],
  // Under the push rule, a move has a turn if it needs a drag.
  push: [
    { until: "pairRemoved", move: { turns: 0 } },
    { until: "pairRemoved", move: { turns: 1 } },
    { until: "tilesSlid", move: "pushes" },
  ],
  shisen: [{ until: "pairRemoved", move: "any" }, { until: "pairRemoved" }],
  stillWater: [{ until: { combo: 2 } }],
  lanternlight: [{ until: "pairRemoved" }],
  carousel: [{ until: "boardTurned" }],
  obstacle: [{ until: "attackFired", move: "any" }, { until: "attackParried" }],
  blindfold: [{ until: "attackParried" }],
  handLock: [{ until: "attackParried" }],
  mirror: [{ until: "attackParried" }],
};
