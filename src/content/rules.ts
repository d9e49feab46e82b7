// The figures that several modes share.
import type { Rules } from "../model/game.ts";

/** What a game plays by, unless its mode says otherwise. */
export const USUAL_RULES: Omit<Rules, "shift" | "timeLimitMs" | "maxWaitMs"> = {
  pairBonusMs: 0,
  itemPenaltyMs: 0,
  stock: { hint: 3, shuffle: 3, bomb: 0, hourglass: 0 },
  undo: false,
  rewards: [],
  rescuesDeadBoards: true,
  lives: null,
  stages: [],
  twist: null,
  festival: "guided",
  winsAtTimeOut: false,
  countdownMs: 0,
  attacks: [],
};

/** For games that are ranked by time: each pair adds to the clock, and each item to the ranked time. */
export const RANKED_RULES = { pairBonusMs: 1000, itemPenaltyMs: 10_000, festival: "plain" } as const;

/** For games in which the order of the moves matters: nothing rescues a dead board but undo. */
export const UNDO_ONLY_RULES: Partial<Rules> = {
  stock: { hint: null, shuffle: 0, bomb: 0, hourglass: 0 },
  undo: true,
  rescuesDeadBoards: false,
  festival: "none",
};

/** The countdown before a match of several boards. */
export const COUNTDOWN_MS = 3000;
