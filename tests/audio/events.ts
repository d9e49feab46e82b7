// One example of every event that has a sound of its own.
import type { GameEvent } from "../../src/model/events.ts";

const cell = { row: 0, col: 0 };

/** These can come in the same instant as a hit. */
export const AFTER_HIT: readonly GameEvent[] = [
  { type: "tilesSlid" },
  { type: "tilesThawed", count: 2 },
  { type: "itemEarned", item: "bomb" },
  { type: "stageBegan", stage: 1, fresh: false },
  { type: "stageBegan", stage: 1, fresh: true },
  { type: "lifeLost", lives: 2 },
  { type: "boardTurned" },
  { type: "boardStuck" },
  { type: "festivalBegan" },
  { type: "attackFired", attack: "mirror" },
  { type: "attackAnnounced", attack: "mirror" },
  { type: "attackDeflected", attack: "mirror" },
  { type: "attackParried", attack: "mirror" },
];

/** These come with a hit too, but only a few of them at once. */
export const OF_GOALS: readonly GameEvent[] = [
  { type: "lanternFreed", from: cell, at: cell, left: 1 },
  { type: "lockOpened", face: 56, keys: [], cells: [] },
  { type: "firecrackerBurst", cells: [], pairs: 3 },
  { type: "fuseRanLow", moves: 1 },
  { type: "fuseBurntDown", cells: [], costMs: 10_000 },
  { type: "orderServed", face: 0, cells: [], left: 1 },
  { type: "pearlStrung", left: 1 },
  { type: "pearlStrung", left: 0 },
];

export const INTERFACE_CUES = [
  "cursor",
  "button",
  "star",
  "reveal",
  "seal",
  "best",
  "nudge",
  "sight",
  "look",
  "zheng",
  "pipa",
  "dizi",
  "guqin",
  "bells",
];

export const EVENTS: readonly GameEvent[] = [
  { type: "tileSelected", cell },
  { type: "selectionCleared" },
  { type: "pressBlocked", cell },
  { type: "pairRefused", reason: "differentFaces", turns: 0 },
  { type: "pairRefused", reason: "tooManyTurns", turns: 3 },
  { type: "pairRemoved", from: cell, to: cell, pairsLeft: 5 },
  { type: "comboHit", count: 1, tier: 0, tierRose: false, points: 10 },
  { type: "comboEnded", count: 3 },
  { type: "comboEnded", count: 10 },
  { type: "festivalEnded", pairs: 9 },
  { type: "chainPerfect", count: 72 },
  { type: "faceSpotted", face: 0, count: 4 },
  { type: "hintShown", from: cell, to: cell },
  { type: "reshuffled", forced: false },
  { type: "freeLinkOffered" },
  { type: "timeRanLow", secondsLeft: 10 },
  { type: "timeRanLow", secondsLeft: 1 },
  { type: "itemRefused", item: "hint", reason: "noneLeft" },
  { type: "veilLifted" },
  { type: "bombArmed" },
  { type: "bombCancelled" },
  { type: "pairBombed", pairsLeft: 5 },
  { type: "hourglassTurned" },
  ...AFTER_HIT,
  ...OF_GOALS,
  { type: "countedDown", secondsLeft: 3 },
  { type: "countedDown", secondsLeft: 2 },
  { type: "countedDown", secondsLeft: 1 },
  { type: "countedDown", secondsLeft: 0 },
  { type: "attackLanded", attack: "obstacle" },
  { type: "attackLanded", attack: "blindfold" },
  { type: "attackLanded", attack: "handLock" },
  { type: "attackLanded", attack: "mirror" },
  { type: "moveUndone" },
  { type: "moveRedone" },
  { type: "gameWon" },
  { type: "gameLost" },
];
