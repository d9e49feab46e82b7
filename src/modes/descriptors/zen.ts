// Zen: any board, with no clock and with hints and undo without limit.

import * as v from "valibot";
import { USUAL_RULES } from "../../content/rules.ts";
import { seedSchema } from "../../model/schemas/basics.ts";
import type { Mode } from "../mode.ts";
import { linkToPlan, planSchema, readPlan } from "../plans.ts";

const requestSchema = v.object({ mode: v.literal("zen"), plan: planSchema, seed: seedSchema });

export const zen: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "zen",
  requestSchema,
  card: {
    icon: "M12 19c-4-3-4-10 0-14 4 4 4 11 0 14zM12 19c-6 0-9-4-9-9 2.5 0 4.5 1 6 2.5M12 19c6 0 9-4 9-9-2.5 0-4.5 1-6 2.5",
    setupPage: { name: "custom", form: "zen", timed: false },
  },
  fromLink: ({ query, seed }) => ({ mode: "zen", plan: readPlan(Object.fromEntries(query), seed), seed }),
  fromMenu: ({ settings, seed }) => ({ mode: "zen", plan: readPlan(settings.zen, seed), seed }),
  describe: ({ mode, plan, seed }) => ({
    plan,
    seed,
    rules: { timeLimitMs: null, stock: { ...USUAL_RULES.stock, hint: null }, undo: true },
    music: "zen",
    link: { ...linkToPlan(plan), mode },
  }),
};
