// The summary of all results. It can always be rebuilt from them, so an older version needs no upgrade.
// Raise its version whenever it is worked out differently, or a result may hold something new.

import * as v from "valibot";
import type { Summary } from "../progress/summary.ts";
import type { Format } from "./format.ts";
import { RESULT } from "./result.ts";

export const SUMMARY: Format<Summary> = {
  name: "summary",
  version: 2,
  schema: v.object({
    totals: v.object(
      v.entriesFromList(["games", "wins", "pairs", "lanterns", "playedMs", "campaignMs", "relaxed"], v.number()),
    ),
    wonDates: v.array(v.string()),
    solvedRiddles: v.optional(v.array(v.number()), []),
    highlights: v.array(RESULT.schema),
  }),
};
