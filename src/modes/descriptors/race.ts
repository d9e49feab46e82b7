// A race against the ghost of a recorded game, on that game's board and under its rules. It counts as Versus.

import * as v from "valibot";
import type { Deal } from "../../model/game.ts";
import { MAX_PLAYERS, PERSON } from "../../model/players.ts";
import type { Step } from "../../model/replay.ts";
import { lengthMs } from "../../model/replay.ts";
import { checkWhole, listOf } from "../../model/schemas/basics.ts";
import { DEAL_FIELDS, isValidDeal } from "../../model/schemas/deal.ts";
import { stepSchema } from "../../model/schemas/steps.ts";
import { MAX_REPLAY_MS, MAX_REPLAY_STEPS } from "../../rules/index.ts";
import type { GameInfo, GameKind } from "../mode.ts";
import { linkToPlan } from "../plans.ts";

const requestSchema = v.object({
  mode: v.literal("race"),
  deal: v.pipe(v.object(DEAL_FIELDS), checkWhole(isValidDeal)),
  /** The ghost's steps, timed from the start of the countdown. */
  steps: v.pipe(
    listOf(stepSchema, MAX_PLAYERS * MAX_REPLAY_STEPS),
    v.check((steps) => lengthMs(steps) <= 2 * MAX_REPLAY_MS),
  ),
  /** The values of the raced game's own link, so that a friend gets its real name and rules. */
  link: v.optional(v.record(v.string(), v.string())),
});

export type RaceRequest = Readonly<{ mode: "race"; deal: Deal; steps: readonly Step[]; link?: GameInfo["link"] }>;

export const race: GameKind<RaceRequest> = {
  name: "race",
  requestSchema,
  describe({ deal, steps, link }) {
    const { board, ice, seed, rules } = deal;
    const { timeLimitMs, shift, rule } = rules;
    const plan = { shape: board, ice, kinds: 1, time: Math.ceil((timeLimitMs ?? 0) / 1000), shift, rule };
    return {
      modeName: "versus",
      plan,
      seed,
      fixedDeal: deal,
      players: [PERSON, { kind: "recording", steps }],
      music: "versus",
      link: link ?? linkToPlan(plan),
      opponent: "ghost",
      remembers: {},
    };
  },
};
