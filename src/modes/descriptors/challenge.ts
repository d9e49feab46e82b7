// Challenge: the levels of the campaign.

import * as v from "valibot";
import type { CampaignLevel, LessonName } from "../../content/campaign/level.ts";
import { OUTLINE } from "../../content/campaign/outline.ts";
import type { LevelPace } from "../../model/game.ts";
import { LEVEL_PACES } from "../../model/game.ts";
import type { Overtime } from "../../model/overtime.ts";
import { levelPaceSchema, oneTo, seedSchema } from "../../model/schemas/basics.ts";
import type { LevelProgress } from "../../progress/campaign.ts";
import { campaignProgress, currentLevel, levelPlace } from "../../progress/campaign.ts";
import type { Summary } from "../../progress/summary.ts";
import { oneOf, wholeNumber } from "../../rules/index.ts";
import { campaignLevel } from "../campaign-level.ts";
import { levelPlan, levelRules, levelVeils } from "../level-maps.ts";
import type { Mode } from "../mode.ts";

const OVERTIME: Overtime = { timeMs: 30_000 };

/** These lessons are about the clock, which the leisurely pace lacks. */
const CLOCK_LESSONS: readonly (LessonName | undefined)[] = ["hourglass", "stillWater"];

const requestSchema = v.object({
  mode: v.literal("challenge"),
  number: oneTo(OUTLINE.length),
  seed: seedSchema,
  /** It is left out at the standard pace. */
  pace: v.optional(levelPaceSchema),
});

type ChallengeRequest = v.InferOutput<typeof requestSchema>;

export function levelRequest(number: number, seed: string, pace: LevelPace = "standard"): ChallengeRequest {
  return { mode: "challenge", number, seed, ...(pace !== "standard" && { pace }) };
}

/** The level without its clock, and without the hourglasses that would have nothing to stop. */
function atLeisure(level: CampaignLevel): CampaignLevel {
  return {
    ...level,
    time: 0,
    stock: { ...level.stock, hourglass: 0 },
    rewards: level.rewards?.map((item) => (item === "hourglass" ? "hint" : item)),
    lesson: CLOCK_LESSONS.includes(level.lesson) ? undefined : level.lesson,
  };
}

export const challenge: Mode<ChallengeRequest> = {
  name: "challenge",
  requestSchema,
  card: {
    setupPage: { name: "map" },
    badge(summary) {
      const level = currentLevel(campaignProgress(summary.highlights));
      return level > 1 ? { level } : {};
    },
  },
  fromLink: ({ query, seed }) =>
    levelRequest(
      wholeNumber("level", query.get("level") || "1", 1, OUTLINE.length),
      seed,
      oneOf("pace", query.get("pace") || "standard", LEVEL_PACES),
    ),
  fromMenu: ({ settings, summary, seed }) =>
    levelRequest(currentLevel(campaignProgress(summary.highlights)), seed, settings.pace),
  describe({ mode, number, seed, pace = "standard" }) {
    const leisurely = pace === "leisurely";
    const level = levelPlace(number);
    const design = (): CampaignLevel => (leisurely ? atLeisure(campaignLevel(number)) : campaignLevel(number));
    const progressIn = (summary: Summary): LevelProgress => campaignProgress(summary.highlights)[number - 1];
    return {
      downloaded: () => ({ plan: levelPlan(design()), veils: levelVeils(design()), rules: levelRules(design()) }),
      seed,
      music: level.hidden?.twist ?? level.chapter,
      link: { mode, level: String(number), ...(leisurely && { pace }) },
      level,
      pace,
      overtime: leisurely ? null : OVERTIME,
      remembers: { lastMode: mode, pace },
      lockedBecause: (summary) => (progressIn(summary).open ? null : { code: "levelClosed", number }),
      lessonFor: (summary) => (progressIn(summary).stars === 0 ? (design().lesson ?? null) : null),
    };
  },
};
