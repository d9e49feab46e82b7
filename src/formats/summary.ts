// The summary of all results. It can always be rebuilt from them, so an older version needs no upgrade.
// Raise its version whenever it is worked out differently, or a result may hold something new.

import * as v from "valibot";
import type { Mark, Summary } from "../progress/summary.ts";
import type { Format } from "./format.ts";
import { RESULT } from "./result.ts";

function markOf<T>(value: v.GenericSchema<T>): v.GenericSchema<Mark<T>> {
  return v.object({ id: v.string(), at: v.number(), value }) as v.GenericSchema<Mark<T>>;
}

const trendSchema = v.object({
  weeks: v.array(v.object(v.entriesFromList(["at", "count", "sum", "best"], v.number()))),
  games: v.array(markOf(v.number())),
});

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
    chronicle: v.object({
      seals: v.record(v.string(), v.array(markOf(v.union([v.string(), v.number()])))),
      trends: v.record(v.string(), trendSchema),
    }),
  }),
};
