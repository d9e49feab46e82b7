// Classic: a full board against the clock, at three difficulties, ranked by time and by score.

import * as v from "valibot";
import { RANKED_RULES } from "../../content/rules.ts";
import type { BoardPlan, Difficulty } from "../../model/game.ts";
import { DIFFICULTIES } from "../../model/game.ts";
import { difficultySchema, seedSchema } from "../../model/schemas/basics.ts";
import type { Leaderboard } from "../../progress/leaderboards.ts";
import { oneOf, rectangle } from "../../rules/index.ts";
import type { Mode } from "../mode.ts";

export const CLASSIC_LEVELS: Readonly<Record<Difficulty, Pick<BoardPlan, "kinds" | "time">>> = {
  easy: { kinds: 15, time: 360 },
  normal: { kinds: 25, time: 330 },
  hard: { kinds: 35, time: 300 },
};

const requestSchema = v.object({
  mode: v.literal("classic"),
  level: difficultySchema,
  seed: seedSchema,
  /** A seed from a link may have been played before, so its game is not ranked. */
  practice: v.boolean(),
});

function leaderboardFor(difficulty: Difficulty): Leaderboard {
  return { id: difficulty, modeName: "classic", difficulty, rankings: ["time", "score"], countsLosses: false };
}

export const classic: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "classic",
  requestSchema,
  card: { difficulties: CLASSIC_LEVELS },
  leaderboards: DIFFICULTIES.map(leaderboardFor),
  fromLink: ({ query, seed }) => ({
    mode: "classic",
    level: oneOf("level", query.get("level") || "easy", DIFFICULTIES),
    seed,
    practice: Boolean(query.get("seed")),
  }),
  fromMenu: ({ settings, seed }) => ({ mode: "classic", level: settings.lastLevel, seed, practice: false }),
  describe: ({ mode, level, seed, practice }) => ({
    plan: { shape: rectangle(9, 16), ice: "", shift: "none", ...CLASSIC_LEVELS[level] },
    seed,
    rules: RANKED_RULES,
    music: level,
    link: { mode, level },
    leaderboard: leaderboardFor(level),
    practice,
    overtime: { timeMs: null },
    difficulty: level,
    remembers: { lastMode: mode, lastLevel: level },
    restarted: (newSeed) => ({ mode, level, seed: newSeed, practice: false }),
  }),
};
