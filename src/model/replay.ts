// The recording of a game: how it began, and everything that the players and the referee then did, in order.

import type { Setup } from "./game.ts";
import type { PlayerInput } from "./inputs.ts";
import type { Ruling } from "./rulings.ts";

/** Anything that can be recorded. */
export type Command = PlayerInput | Ruling;

/** A command on the board at `seat`, which came `afterMs` of game time after the step before it. */
export type Step = Command & { afterMs: number; seat: number };

/** One deal, played on every board of the match. `endMs` is when it ended, or how far it has got. */
export type Round = Readonly<{ setup: Setup; steps: readonly Step[]; endMs: number }>;

/** In a best of three, a replay is the latest round together with the `earlier` ones. */
export type Replay = Round & Readonly<{ earlier?: readonly Round[] }>;

/** A step with its time counted from the start of the round. */
export type TimedStep = Readonly<{ atMs: number; seat: number; command: Command }>;

export function toTimed(steps: readonly Step[]): TimedStep[] {
  let atMs = 0;
  return steps.map(({ afterMs, seat, ...command }) => {
    atMs += afterMs;
    return { atMs, seat, command };
  });
}

export function fromTimed(steps: readonly TimedStep[]): Step[] {
  return steps.map(({ atMs, seat, command }, index) => ({
    afterMs: atMs - (steps[index - 1]?.atMs ?? 0),
    seat,
    ...command,
  }));
}

export function stepsOfSeat(steps: readonly Step[], seat: number): TimedStep[] {
  return toTimed(steps).filter((step) => step.seat === seat);
}

/** The time from the start of a round to the last of these steps. */
export function lengthMs(steps: readonly Step[]): number {
  return steps.reduce((sum, { afterMs }) => sum + afterMs, 0);
}

/** The rounds of a replay in the order of play. */
export function roundsOf({ earlier = [], ...latest }: Replay): Round[] {
  return [...earlier, latest];
}

/** A stored replay has the id of its result. */
export type KeptReplay = Readonly<{ id: string; replay: Replay }>;
