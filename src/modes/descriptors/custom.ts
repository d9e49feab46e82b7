// Custom: a board of the player's own size, faces, time and shift.

import * as v from "valibot";
import type { BoardPlan } from "../../model/game.ts";
import { seedSchema } from "../../model/schemas/basics.ts";
import type { Mode } from "../mode.ts";
import { linkToPlan, planSchema, readPlan } from "../plans.ts";

const requestSchema = v.object({ mode: v.literal("custom"), plan: planSchema, seed: seedSchema });

type CustomRequest = v.InferOutput<typeof requestSchema>;

export function customRequest(plan: BoardPlan, seed: string): CustomRequest {
  return { mode: "custom", plan, seed };
}

export const custom: Mode<CustomRequest> = {
  name: "custom",
  requestSchema,
  card: { icon: "M4 7h16M4 17h16M9 4v6M15 14v6", setupPage: { name: "custom", form: "custom", timed: true } },
  fromLink: ({ query, seed }) => customRequest(readPlan(Object.fromEntries(query), seed), seed),
  fromMenu: ({ settings, seed }) => customRequest(readPlan(settings.custom, seed), seed),
  describe: ({ plan, seed }) => ({ plan, seed, music: "easy", link: linkToPlan(plan) }),
};
