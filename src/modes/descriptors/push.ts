// Push: the push rule on a full board with four tiles of each face, and no clock.

import * as v from "valibot";
import { USUAL_RULES } from "../../content/rules.ts";
import { seedSchema } from "../../model/schemas/basics.ts";
import { FACE_SYMBOLS, rectangle } from "../../rules/index.ts";
import type { Mode } from "../mode.ts";

const KINDS = 35;

const requestSchema = v.object({ mode: v.literal("push"), seed: seedSchema });

export const push: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "push",
  requestSchema,
  card: { icon: "M2 3h9v11H2zM11 3h9v11h-9zM4 19h17M18 16l3 3-3 3" },
  fromLink: ({ seed }) => ({ mode: "push", seed }),
  fromMenu: ({ seed }) => ({ mode: "push", seed }),
  describe: ({ mode, seed }) => ({
    plan: { shape: rectangle(10, 14), ice: "", kinds: KINDS, time: 0, shift: "none", rule: "push" },
    seed,
    fullSet: FACE_SYMBOLS.slice(0, KINDS),
    // A full board often has only one or two moves, and nothing is ranked, so a player is never left without a hint.
    rules: { stock: { ...USUAL_RULES.stock, hint: null } },
    music: "blossom",
    link: { mode },
  }),
};
