// Upgrades data of version 1, which knew one board and an optional `rival`, and told results from the first player's side.
// These schemas check only what they reshape. The current schema then checks all of it, and fills in new fields.

import * as v from "valibot";
import type { Outcome, Placing } from "../model/placings.ts";
import { countSchema, listOf } from "../model/schemas/basics.ts";
import { MAX_REPLAY_STEPS } from "../rules/index.ts";

const PLACINGS: Readonly<Record<Outcome, readonly Placing[]>> = {
  won: [
    { seat: 0, place: 1 },
    { seat: 1, place: 2 },
  ],
  lost: [
    { seat: 1, place: 1 },
    { seat: 0, place: 2 },
  ],
  drawn: [
    { seat: 0, place: 1 },
    { seat: 1, place: 1 },
  ],
};

/** With two boards, an attack on each of them came from this seat. */
const ATTACKER = [1, 0];

const outcomeAsPlacings = v.pipe(
  v.picklist(["won", "lost", "drawn"]),
  v.transform((outcome) => PLACINGS[outcome]),
);

const recording = {
  steps: listOf(v.looseObject({ afterMs: countSchema, type: v.string() }), MAX_REPLAY_STEPS),
  endMs: countSchema,
};

const roundSchema = v.object({
  setup: v.looseObject({
    request: v.looseObject({ past: v.optional(listOf(outcomeAsPlacings, 2)) }),
    rules: v.looseObject({ attacks: v.optional(v.array(v.unknown()), []) }),
  }),
  ...recording,
  rival: v.optional(v.object(recording)),
});

type OldRound = v.InferOutput<typeof roundSchema>;

/** In a race nobody fires: the attacks on a ghost's board are those of its own, earlier match. */
function attackerOf({ setup, rival }: OldRound, seat: number): number | null {
  return rival && setup.rules.attacks.length > 0 ? ATTACKER[seat] : null;
}

/** Merges each board's steps into one list. The sort is stable, so steps of one board at one moment keep their order. */
function upgradeRound(round: OldRound): object {
  const boards = round.rival ? [round, round.rival] : [round];
  const timed = boards.flatMap(({ steps }, seat) => {
    let atMs = 0;
    return steps.map((step) => {
      atMs += step.afterMs;
      return { atMs, step: { ...step, seat, ...(step.type === "attack" && { from: attackerOf(round, seat) }) } };
    });
  });
  timed.sort((first, second) => first.atMs - second.atMs);
  return {
    setup: round.setup,
    steps: timed.map(({ atMs, step }, index) => ({ ...step, afterMs: atMs - (timed[index - 1]?.atMs ?? 0) })),
    endMs: Math.max(...boards.map(({ endMs }) => endMs)),
  };
}

const oldReplay = v.object({ ...roundSchema.entries, earlier: v.optional(listOf(roundSchema, 2)) });

function upgradeReplay({ earlier, ...latest }: v.InferOutput<typeof oldReplay>): object {
  return { ...upgradeRound(latest), ...(earlier && { earlier: earlier.map(upgradeRound) }) };
}

export const REPLAY_FROM_VERSION_1 = v.pipe(oldReplay, v.transform(upgradeReplay));

const oldSnapshot = v.looseObject({ combat: v.optional(v.looseObject({ threat: v.nullable(v.looseObject({})) })) });

function upgradeSnapshot(snapshot: v.InferOutput<typeof oldSnapshot>, from: number | null): object {
  const { combat } = snapshot;
  return combat?.threat ? { ...snapshot, combat: { ...combat, threat: { ...combat.threat, from } } } : snapshot;
}

export const SAVE_FROM_VERSION_1 = v.pipe(
  v.looseObject({
    replay: oldReplay,
    snapshot: oldSnapshot,
    rival: v.optional(v.object({ snapshot: oldSnapshot, bot: v.unknown() })),
  }),
  v.transform(({ replay, snapshot, rival, ...rest }) => ({
    ...rest,
    replay: upgradeReplay(replay),
    seats: [{ snapshot, bot: null }, ...(rival ? [rival] : [])].map((state, seat) => ({
      snapshot: upgradeSnapshot(state.snapshot, attackerOf(replay, seat)),
      bot: state.bot,
    })),
  })),
);

export const RESULT_FROM_VERSION_1 = v.looseObject({
  versus: v.optional(
    v.pipe(
      v.looseObject({ outcome: outcomeAsPlacings }),
      v.transform(({ outcome, ...rest }) => ({ ...rest, placings: outcome })),
    ),
  ),
});
