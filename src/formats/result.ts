// A finished game.

import * as v from "valibot";
import { DUELS } from "../content/campaign/duels.ts";
import { OUTLINE } from "../content/campaign/outline.ts";
import { RIDDLE_COUNT } from "../content/riddle-count.ts";
import type { Result } from "../model/records.ts";
import {
  countSchema,
  countUpTo,
  dateSchema,
  listOf,
  markSchema,
  oneTo,
  opponentSchema,
  placingsSchema,
  timeOutSchema,
} from "../model/schemas/basics.ts";
import { LEADERBOARDS, MODE_NAMES } from "../modes/index.ts";
import { SPLITS } from "../progress/splits.ts";
import type { Format } from "./format.ts";
import { idSchema, momentSchema, nameSchema } from "./format.ts";
import { RESULT_FROM_VERSION_1 } from "./version-1.ts";

const versusSchema = v.object({
  opponent: v.union([opponentSchema, v.picklist(["ghost", "online"])]),
  duel: v.nullable(oneTo(DUELS.length)),
  placings: placingsSchema,
});

export const RESULT: Format<Result> = {
  name: "result",
  version: 2,
  upgrades: { 1: RESULT_FROM_VERSION_1 },
  schema: v.object({
    id: idSchema,
    at: momentSchema,
    mode: v.picklist(MODE_NAMES),
    level: v.nullable(v.picklist(LEADERBOARDS.map(({ id }) => id))),
    challenge: v.nullable(v.object({ number: oneTo(OUTLINE.length), stars: countUpTo(3) })),
    versus: v.optional(versusSchema),
    riddle: v.optional(oneTo(RIDDLE_COUNT)),
    date: v.nullable(dateSchema),
    late: markSchema,
    timeOut: v.optional(timeOutSchema),
    won: v.boolean(),
    playedMs: countSchema,
    rankedMs: countSchema,
    score: countSchema,
    bestCombo: countSchema,
    pairs: countSchema,
    festivalPairs: v.optional(countSchema),
    pairsLeft: v.optional(countSchema),
    leftMs: v.optional(countSchema),
    relaxed: v.boolean(),
    splits: v.optional(listOf(countSchema, SPLITS)),
    name: v.nullable(nameSchema),
    unlisted: markSchema,
  }),
};
