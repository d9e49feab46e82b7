// Counts the time played up and the time left down.
import { awaitsTiles, clockStands, timersHold } from "../timers.ts";
import { TICK_MS, type World } from "../world.ts";
import { endGame } from "./outcome.ts";

export const LOW_TIME_MS = 10_000;

export function clockSystem(world: World): void {
  const clock = world.components.Clock[world.game];
  const held = timersHold(world);
  clock.waitedMs = awaitsTiles(world) ? clock.waitedMs + TICK_MS : 0;
  if (held) {
    clock.holdMs = Math.max(0, clock.holdMs - TICK_MS);
    return;
  }
  if (!clock.started) return;
  clock.playedMs += TICK_MS;
  const stands = clockStands(world);
  clock.stoppedMs = Math.max(0, clock.stoppedMs - TICK_MS);
  if (clock.leftMs === null || stands) return;
  clock.leftMs = Math.max(0, clock.leftMs - TICK_MS);
  if (clock.leftMs === 0)
    endGame(world, world.rules.winsAtTimeOut && world.components.Tally[world.game].pairs > 0 ? "won" : "lost");
  else if (clock.leftMs <= LOW_TIME_MS && clock.leftMs % 1000 === 0) {
    world.events.push({ type: "timeRanLow", secondsLeft: clock.leftMs / 1000 });
  }
}
