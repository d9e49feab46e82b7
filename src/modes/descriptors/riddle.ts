// Riddles: small fixed boards where the order of the moves matters. Nothing rescues a dead one but undo.

import * as v from "valibot";
import { RIDDLES } from "#extra/content/riddles.ts";
import { RIDDLE_COUNT } from "../../content/riddle-count.ts";
import { UNDO_ONLY_RULES } from "../../content/rules.ts";
import { oneTo } from "../../model/schemas/basics.ts";
import { nextRiddle } from "../../progress/riddles.ts";
import { wholeNumber } from "../../rules/index.ts";
import type { Mode } from "../mode.ts";

const requestSchema = v.object({ mode: v.literal("riddle"), number: oneTo(RIDDLE_COUNT) });

type RiddleRequest = v.InferOutput<typeof requestSchema>;

export function riddleRequest(number: number): RiddleRequest {
  return { mode: "riddle", number };
}

export const riddle: Mode<RiddleRequest> = {
  name: "riddle",
  requestSchema,
  card: {
    icon: "M12 1v2M10 3h4c5 1 5 8 0 9h-4c-5-1-5-8 0-9zM12 12v3M9.5 15h5v8h-5z",
    setupPage: { name: "riddles" },
    badge: ({ solvedRiddles }) => ({ solved: solvedRiddles.length }),
  },
  fromLink: ({ query }) => riddleRequest(wholeNumber("level", query.get("level") || "1", 1, RIDDLE_COUNT)),
  fromMenu: ({ summary }) => riddleRequest(nextRiddle(summary.solvedRiddles) ?? 1),
  describe({ mode, number }) {
    return {
      downloaded() {
        const { board, ice = "", shift = "none" } = RIDDLES[number - 1];
        return { plan: { shape: board, ice, kinds: 1, time: 0, shift }, veils: "", rules: UNDO_ONLY_RULES };
      },
      // Every face is given, so nothing is drawn from a seed.
      seed: "",
      music: "zen",
      link: { mode, level: String(number) },
      riddle: number,
    };
  },
};
