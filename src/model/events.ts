// What happened on a board, as plain facts. The picture, the sound and the page react to them, and cannot answer.

import type { Cell, ComboTier, GoalEvent, MoveEnds } from "../rules/index.ts";
import type { Attack } from "./combat.ts";

export type { ComboTier };

export const ITEM_NAMES = ["hint", "shuffle", "bomb", "hourglass"] as const;
export type Item = (typeof ITEM_NAMES)[number];

/** `missed` is a drag after which the tile saw no equal one. */
export type Refusal = "differentFaces" | "tooManyTurns" | "shutIn" | "outOfSight" | "missed";

export type GameEvent =
  | GoalEvent
  | { type: "tileSelected"; cell: Cell }
  | { type: "selectionCleared" }
  /** A wall or a frozen tile was pressed. */
  | { type: "pressBlocked"; cell: Cell }
  /** The second tile became the selection, and no `tileSelected` follows. After a miss, nothing is selected. */
  | { type: "pairRefused"; reason: Refusal; turns: number }
  /** A `comboHit` always follows. */
  | { type: "pairRemoved"; from: Cell; to: Cell; pairsLeft: number }
  /** `count` is 1 for a pair that starts a chain. `tierRose` marks the hit that reached a new tier. */
  | { type: "comboHit"; count: number; tier: ComboTier; tierRose: boolean; points: number }
  | { type: "comboEnded"; count: number }
  /** The whole game was one chain. `gameWon` follows. */
  | { type: "chainPerfect"; count: number }
  | { type: "festivalBegan" }
  /** `pairs` were linked while it lasted. */
  | { type: "festivalEnded"; pairs: number }
  | { type: "faceSpotted"; face: number; count: number }
  | ({ type: "hintShown" } & MoveEnds)
  /** The item is used up, or would do nothing. */
  | { type: "itemRefused"; item: Item; reason: "noneLeft" | "noEffect" }
  | { type: "reshuffled"; forced: boolean }
  | { type: "freeLinkOffered" }
  /** No move is left, and only an undo can help. */
  | { type: "boardStuck" }
  /** Follows a removal after which tiles slid. */
  | { type: "tilesSlid" }
  | { type: "tilesThawed"; count: number }
  /** Follows the selection of a veiled tile. */
  | { type: "veilLifted" }
  | { type: "bombArmed" }
  | { type: "bombCancelled" }
  /** No `pairRemoved` or `comboHit` comes with it. */
  | { type: "pairBombed"; pairsLeft: number }
  | { type: "hourglassTurned" }
  | { type: "itemEarned"; item: Item }
  /** A ring of tiles was added, or a `fresh` board dealt. `stage` is 1 for the first after the deal. */
  /** Where each board has its own clock, `bonus` is the score for the time that was left on the last one. */
  | { type: "stageBegan"; stage: number; fresh: boolean; bonus?: number }
  | { type: "lifeLost"; lives: number }
  | { type: "boardTurned" }
  /** The countdown raises this with 3, 2 and 1, and with 0 as play starts. */
  | { type: "countedDown"; secondsLeft: number }
  /** The player has aimed their attacks at a seat, or with null at whoever leads. */
  | { type: "aimChanged"; target: number | null }
  /** Raised on the attacker's board, after its `comboHit`. The next four are raised on the target's board. */
  | { type: "attackFired"; attack: Attack }
  | { type: "attackAnnounced"; attack: Attack; from: number | null }
  /** The attack had no effect: it came too soon after the last one, or was an obstacle with no room. */
  | { type: "attackDeflected"; attack: Attack; from: number | null }
  | { type: "attackParried"; attack: Attack; from: number | null }
  | { type: "attackLanded"; attack: Attack; from: number | null }
  | { type: "blindfoldLifted" }
  | { type: "moveUndone" }
  | { type: "moveRedone" }
  /** Raised once a second during the last ten seconds. */
  | { type: "timeRanLow"; secondsLeft: number }
  | { type: "gameWon" }
  | { type: "gameLost" };

export function isGameEnd({ type }: GameEvent): boolean {
  return type === "gameWon" || type === "gameLost";
}

/** An event together with the seat of the board that raised it. */
export type MatchEvent = GameEvent & { seat: number };
