// Shisen-Sho: the link rule on a full set of mahjong tiles, with no reshuffle. Ranked by time.

import * as v from "valibot";
import { RANKED_RULES, UNDO_ONLY_RULES } from "../../content/rules.ts";
import { seedSchema } from "../../model/schemas/basics.ts";
import type { Leaderboard } from "../../progress/leaderboards.ts";
import { rectangle } from "../../rules/index.ts";
import type { Mode } from "../mode.ts";

/** The symbols of the mahjong theme's suits, winds and dragons. The six that are left out are its flowers and seasons. */
const FACES = "abcdeghijlmprstuvwxzABCDEFGHIJKLMN";

const LEADERBOARD: Leaderboard = {
  id: "shisen",
  modeName: "shisen",
  rankings: ["time"],
  countsLosses: false,
  local: true,
};

const requestSchema = v.object({
  mode: v.literal("shisen"),
  seed: seedSchema,
  /** A seed from a link may have been played before, so its game is not ranked. */
  practice: v.boolean(),
});

export const shisen: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "shisen",
  requestSchema,
  card: { icon: "M6 2h12l1 1v18l-1 1H6l-1-1V3zM12 6v12M8.5 9.5h7v4h-7z" },
  leaderboards: [LEADERBOARD],
  fromLink: ({ query, seed }) => ({ mode: "shisen", seed, practice: Boolean(query.get("seed")) }),
  fromMenu: ({ seed }) => ({ mode: "shisen", seed, practice: false }),
  describe: ({ mode, seed, practice }) => ({
    plan: { shape: rectangle(8, 17), ice: "", kinds: FACES.length, time: 0, shift: "none" },
    seed,
    fullSet: FACES,
    theme: "mahjong",
    introduction: "shisen",
    rules: { ...UNDO_ONLY_RULES, itemPenaltyMs: RANKED_RULES.itemPenaltyMs },
    music: "mist",
    link: { mode },
    leaderboard: LEADERBOARD,
    practice,
    restarted: (newSeed) => ({ mode, seed: newSeed, practice: false }),
  }),
};
