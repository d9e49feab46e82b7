// Which tab has last taken each game over. A claim outlives its game, so that a stale tab can't revive a finished one.

import * as v from "valibot";
import { listOf } from "../model/schemas/basics.ts";
import type { Format } from "./format.ts";
import { idSchema } from "./format.ts";

/** Only this many of the latest claims are kept. */
export const MOST_CLAIMS = 100;

/** `game` is the id of a saved game. The tab that holds the same `token` owns it. */
export type Claims = Readonly<{ claims: readonly Readonly<{ game: string; token: string }>[] }>;

export const CLAIMS: Format<Claims> = {
  name: "claims",
  version: 1,
  schema: v.object({ claims: listOf(v.object({ game: idSchema, token: idSchema }), MOST_CLAIMS) }),
};
