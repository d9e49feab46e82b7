// Challenge: the levels of the campaign.

import * as v from "valibot";
import { CAMPAIGN } from "../../content/campaign/index.ts";
import type { Result } from "../../model/records.ts";
import { oneTo, seedSchema } from "../../model/schemas/basics.ts";
import type { LevelProgress } from "../../progress/campaign.ts";
import { campaignLevel, campaignProgress, currentLevel } from "../../progress/campaign.ts";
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
    badge(results) {
      const level = currentLevel(campaignProgress(results));
      return level > 1 ? { level } : {};
    },
  },
  fromLink: ({ query, seed }) =>
    levelRequest(wholeNumber("level", query.get("level") || "1", 1, CAMPAIGN.length), seed),
  fromMenu: ({ results, seed }) => levelRequest(currentLevel(campaignProgress(results)), seed),
  describe({ mode, number, seed }) {
    const level = campaignLevel(number);
    const progressIn = (results: readonly Result[]): LevelProgress => campaignProgress(results)[number - 1];
    return {
      plan: levelPlan(level),
      seed,
      veils: levelVeils(level),
      rules: levelRules(level),
      music: level.hidden?.twist ?? level.chapter,
      link: { mode, level: String(number) },
      level,
      lockedBecause: (results) => (progressIn(results).open ? null : { code: "levelClosed", number }),
      lessonFor: (results) => (progressIn(results).stars === 0 ? (level.lesson ?? null) : null),
    };
  },
};
