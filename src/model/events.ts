// What happened in the world, as plain facts. Picture, sound and HUD react to them; none calls back.
import type { Cell, ComboTier } from "../rules/index.ts";

export type { ComboTier };

export type Item = "hint" | "shuffle" | "bomb" | "hourglass";

export type Attack = "obstacle" | "blindfold" | "handLock" | "mirror";

export type Refusal = "differentFaces" | "tooManyTurns" | "shutIn";

export type GameEvent =
  | { type: "tileSelected"; cell: Cell }
  | { type: "selectionCleared" }
  /** A wall or a frozen tile was pressed. */
  | { type: "pressBlocked"; cell: Cell }
  /** The second tile became the selection; no `tileSelected` follows. */
  | { type: "pairRefused"; reason: Refusal; turns: number }
  /** A `comboHit` always follows. */
  | { type: "pairRemoved"; from: Cell; to: Cell; pairsLeft: number }
  /** `count` is 1 for a pair that starts a chain. `tierRose` marks the hit that reached a new tier. */
  | { type: "comboHit"; count: number; tier: ComboTier; tierRose: boolean; points: number }
  | { type: "comboEnded"; count: number }
  | { type: "faceSpotted"; face: number; count: number }
  | { type: "hintShown"; from: Cell; to: Cell }
  /** The item is used up, or would do nothing. */
  | { type: "itemRefused"; item: Item; reason: "noneLeft" | "noEffect" }
  | { type: "reshuffled"; forced: boolean }
  | { type: "freeLinkOffered" }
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
  | { type: "stageBegan"; stage: number; fresh: boolean }
  | { type: "lifeLost"; lives: number }
  | { type: "boardTurned" }
  /** 3, 2 and 1, and then 0 as play starts. */
  | { type: "countedDown"; secondsLeft: number }
  /** On the attacker's board, after its `comboHit`. The next four are on the other board. */
  | { type: "attackFired"; attack: Attack }
  | { type: "attackAnnounced"; attack: Attack }
  /** It came too soon after the last one, or found no room. */
  | { type: "attackDeflected"; attack: Attack }
  | { type: "attackParried"; attack: Attack }
  | { type: "attackLanded"; attack: Attack }
  | { type: "blindfoldLifted" }
  | { type: "moveUndone" }
  | { type: "moveRedone" }
  /** Once a second during the last ten. */
  | { type: "timeRanLow"; secondsLeft: number }
  | { type: "gameWon" }
  | { type: "gameLost" };

/** An event on the board of the first player (0) or of the rival (1). */
export type SeatEvent = GameEvent & { seat: number };
