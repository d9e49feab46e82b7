// Challenge: the levels of the campaign.

import * as v from "valibot";
import { CAMPAIGN } from "../../content/campaign/index.ts";
import { oneTo, seedSchema } from "../../model/schemas/basics.ts";
import type { LevelProgress } from "../../progress/campaign.ts";
import { campaignLevel, campaignProgress, currentLevel } from "../../progress/campaign.ts";
import type { Summary } from "../../progress/summary.ts";
import { wholeNumber } from "../../rules/index.ts";
import { levelPlan, levelRules, levelVeils } from "../level-maps.ts";
import type { Mode } from "../mode.ts";

const requestSchema = v.object({ mode: v.literal("challenge"), number: oneTo(CAMPAIGN.length), seed: seedSchema });

type ChallengeRequest = v.InferOutput<typeof requestSchema>;

export function levelRequest(number: number, seed: string): ChallengeRequest {
  return { mode: "challenge", number, seed };
}

export const challenge: Mode<ChallengeRequest> = {
  name: "challenge",
  requestSchema,
  card: {
    icon: "M2 20L9 6l4.5 8.5L16 11l6 9zM9 6V2l4 1.5L9 5",
    setupPage: { name: "map" },
    badge(summary) {
      const level = currentLevel(campaignProgress(summary.highlights));
      return level > 1 ? { level } : {};
    },
  },
  fromLink: ({ query, seed }) =>
    levelRequest(wholeNumber("level", query.get("level") || "1", 1, CAMPAIGN.length), seed),
  fromMenu: ({ summary, seed }) => levelRequest(currentLevel(campaignProgress(summary.highlights)), seed),
  describe({ mode, number, seed }) {
    const level = campaignLevel(number);
    const progressIn = (summary: Summary): LevelProgress => campaignProgress(summary.highlights)[number - 1];
    return {
      plan: levelPlan(level),
      seed,
      veils: levelVeils(level),
      rules: levelRules(level),
      music: level.hidden?.twist ?? level.chapter,
      link: { mode, level: String(number) },
      level,
      lockedBecause: (summary) => (progressIn(summary).open ? null : { code: "levelClosed", number }),
      lessonFor: (summary) => (progressIn(summary).stars === 0 ? (level.lesson ?? null) : null),
    };
  },
};
