// Custom: a board of the player's own size, faces, time and shift.

import * as v from "valibot";
import type { BoardPlan } from "../../model/game.ts";
import { seedSchema } from "../../model/schemas/basics.ts";
import type { Mode } from "../mode.ts";
import { linkToPlan, planSchema, readPlan } from "../plans.ts";

const requestSchema = v.object({
  mode: v.literal("custom"),
  plan: planSchema,
  seed: seedSchema,
  fromEditor: v.optional(v.literal(true)),
});

type CustomRequest = v.InferOutput<typeof requestSchema>;

export function customRequest(plan: BoardPlan, seed: string): CustomRequest {
  return { mode: "custom", plan, seed };
}

/** A game of the editor's board, which has a way back there. */
export function testRequest(plan: BoardPlan, seed: string): CustomRequest {
  return { ...customRequest(plan, seed), fromEditor: true };
}

export const custom: Mode<CustomRequest> = {
  name: "custom",
  requestSchema,
  card: { icon: "M4 7h16M4 17h16M9 4v6M15 14v6", setupPage: { name: "custom", form: "custom", timed: true } },
  fromLink: ({ query, seed }) => customRequest(readPlan(Object.fromEntries(query), seed), seed),
  fromMenu: ({ settings, seed }) => customRequest(readPlan(settings.custom, seed), seed),
  describe: ({ mode, plan, seed, fromEditor }) => ({
    plan,
    seed,
    music: "easy",
    link: linkToPlan(plan),
    // Restart deals from a new seed, and the editor's link has to follow it.
    ...(fromEditor && { fromEditor, remembers: { lastMode: mode, draftSeed: seed } }),
  }),
};
