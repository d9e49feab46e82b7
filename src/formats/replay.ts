// A replay. This check makes it safe to watch; whether it is honest is for `verifyReplay` to say.

import * as v from "valibot";
import type { GameRequest } from "../model/game.ts";
import { MAX_PLAYERS } from "../model/players.ts";
import type { Replay, Round, Step } from "../model/replay.ts";
import { lengthMs, roundsOf } from "../model/replay.ts";
import { checkWhole, countSchema, countUpTo, listOf, markSchema } from "../model/schemas/basics.ts";
import { DEAL_FIELDS, isValidDeal, sameSize } from "../model/schemas/deal.ts";
import { stepSchema } from "../model/schemas/steps.ts";
import { gameInfo } from "../modes/game-info.ts";
import { GAME_KINDS } from "../modes/index.ts";
import { MAX_REPLAY_MS, MAX_REPLAY_STEPS } from "../rules/index.ts";
import { type Format, nameSchema } from "./format.ts";
import { REPLAY_FROM_VERSION_1 } from "./version-1.ts";

const namesAKind = v.looseObject({ mode: v.picklist(GAME_KINDS.map(({ name }) => name)) });

const optionsSchema = v.object({
  retry: markSchema,
  noFestival: markSchema,
  toBeat: v.optional(
    v.object({ name: nameSchema, rankedMs: v.optional(countSchema), score: countSchema, bestCombo: countSchema }),
  ),
});

/** Each kind of game checks its own requests. One that names no kind is refused at its `mode`. */
const requestSchema: v.GenericSchema<unknown, GameRequest> = v.lazy((data) => {
  const kind = GAME_KINDS.find(({ name }) => v.is(namesAKind, data) && data.mode === name);
  return kind ? v.intersect([kind.requestSchema, optionsSchema]) : namesAKind;
});

const ROUND_FIELDS = {
  setup: v.pipe(v.object({ request: requestSchema, ...DEAL_FIELDS }), checkWhole(isValidDeal)),
  steps: listOf(stepSchema, MAX_PLAYERS * MAX_REPLAY_STEPS),
  endMs: countUpTo(MAX_REPLAY_MS),
};

export function seatCountOf({ setup }: Round): number {
  return gameInfo(setup.request).players.length;
}

/** The seats that a step names: its own, and an attacker's or a target's. */
function seatsNamedBy(step: Step): number[] {
  const other = step.type === "attack" ? step.from : step.type === "aim" ? step.target : null;
  return other === null ? [step.seat] : [step.seat, other];
}

function isWhole(round: Round): boolean {
  const { setup, steps, endMs } = round;
  const seats = seatCountOf(round);
  return (
    steps.length <= seats * MAX_REPLAY_STEPS &&
    lengthMs(steps) <= endMs &&
    steps.flatMap(seatsNamedBy).every((seat) => seat < seats) &&
    (gameInfo(setup.request).series?.past ?? []).every((placings) => placings.length === seats)
  );
}

export const replaySchema: v.GenericSchema<unknown, Replay> = v.pipe(
  v.object({ ...ROUND_FIELDS, earlier: v.optional(listOf(v.object(ROUND_FIELDS), 2)) }),
  // The viewer lays the screen out once, so every round must have the same boards.
  checkWhole((replay) =>
    roundsOf(replay).every(
      (round) =>
        isWhole(round) && sameSize(round.setup.board, replay.setup.board) && seatCountOf(round) === seatCountOf(replay),
    ),
  ),
);

export const REPLAY: Format<Replay> = {
  name: "replay",
  version: 2,
  upgrades: { 1: REPLAY_FROM_VERSION_1 },
  schema: replaySchema,
  bulky: true,
};
