// Lets a game go on after its time has run out.
import { mayHaveOvertime } from "../../model/overtime.ts";
import type { World } from "../world.ts";
import { updateStatus } from "./outcome.ts";

/** With a `timeMs` of null, the game goes on without a clock. */
export function overtimeSystem(world: World, timeMs: number | null): void {
  const { Status, Clock, Tally } = world.components;
  const [status, clock] = [Status[world.game], Clock[world.game]];
  if (!mayHaveOvertime({ status, clock })) return;
  status.outcome = "playing";
  status.timeOut = { pairs: Tally[world.game].pairs, playedMs: clock.playedMs };
  clock.leftMs = timeMs;
  world.endedMs = null;
  // The board may have been waiting for a reshuffle or a stage when it ended.
  updateStatus(world);
}
