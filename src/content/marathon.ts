// The run through all thirteen shifts.
import type { BoardPlan, Stage } from "../model/game.ts";
import { rectangle, type Shift } from "../rules/index.ts";

/** Easiest first: by how seldom random play runs a full board dead. */
const ORDER: readonly Shift[] = [
  "split-rows",
  "outward",
  "none",
  "shear-cols",
  "split-cols",
  "shear-rows",
  "merge-rows",
  "up",
  "down",
  "merge-cols",
  "inward",
  "left",
  "right",
];

const SECONDS = 330;

export const MARATHON_LIVES = 6;

const [FIRST, ...LATER] = ORDER.map(
  (shift): BoardPlan => ({ shape: rectangle(9, 16), ice: "", kinds: 25, time: SECONDS, shift }),
);

export const MARATHON_PLAN: BoardPlan = FIRST;

export const MARATHON_STAGES: readonly Stage[] = LATER.map(({ shape, kinds, shift }) => ({
  shape,
  kinds,
  shift,
  fresh: true,
  timeMs: SECONDS * 1000,
}));
