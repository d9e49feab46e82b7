// Marathon: a full board for each of the thirteen shifts, on one score.

import * as v from "valibot";
import { USUAL_RULES } from "../../content/rules.ts";
import type { Rules } from "../../model/game.ts";
import { markSchema, seedSchema } from "../../model/schemas/basics.ts";
import type { Leaderboard } from "../../progress/leaderboards.ts";
import type { Shift } from "../../rules/index.ts";
import { rectangle } from "../../rules/index.ts";
import type { Mode } from "../mode.ts";

/** Easiest first, judged by how seldom random play leaves a full board without a move. */
const SHIFT_ORDER: readonly Shift[] = [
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

const BOARD = { shape: rectangle(9, 16), kinds: 25 };
const SECONDS = 330;

const RULES: Partial<Rules> = {
  stock: { ...USUAL_RULES.stock, shuffle: 1 },
  lives: 6,
  festival: "plain",
  stages: SHIFT_ORDER.slice(1).map((shift) => ({ ...BOARD, shift, fresh: true, timeMs: SECONDS * 1000 })),
};

const LEADERBOARD: Leaderboard = { id: "marathon", modeName: "marathon", rankings: ["score"], countsLosses: true };

const requestSchema = v.object({ mode: v.literal("marathon"), seed: seedSchema, seedFromLink: markSchema });

export const marathon: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "marathon",
  requestSchema,
  card: { icon: "M5 22V3M5 4c5-3 9 3 15 0v10c-6 3-10-3-15 0" },
  leaderboards: [LEADERBOARD],
  fromLink: ({ query, seed }) => ({ mode: "marathon", seed, ...(query.get("seed") && { seedFromLink: true }) }),
  fromMenu: ({ seed }) => ({ mode: "marathon", seed }),
  describe: ({ mode, seed, seedFromLink }) => ({
    plan: { ...BOARD, ice: "", time: SECONDS, shift: SHIFT_ORDER[0] },
    seed,
    rules: RULES,
    music: "marathon",
    link: { mode },
    leaderboard: LEADERBOARD,
    seedFromLink,
    restarted: (newSeed) => ({ mode, seed: newSeed }),
  }),
};
