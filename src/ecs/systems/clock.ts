// The stopwatch and the countdown.
import { TICK_MS, type World } from "../world.ts";
import { endGame } from "./outcome.ts";

export const LOW_TIME_MS = 10_000;

/** The clock and the combo gauge stand still while tiles fly, and while their new places are worked out. */
export function timersHold({ components: { Clock, Status }, game }: World): boolean {
  const { awaiting } = Status[game];
  return Clock[game].holdMs > 0 || (awaiting !== "nothing" && awaiting !== "hint");
}

/** The countdown alone stands still: under an hourglass, or on still water while a chain lasts. */
export function clockStands({ rules, components: { Clock, Combo }, game }: World): boolean {
  return Clock[game].stoppedMs > 0 || (rules.twist === "stillWater" && Combo[game].count > 1);
}

export function clockSystem(world: World): void {
  const clock = world.components.Clock[world.game];
  if (timersHold(world)) {
    clock.holdMs = Math.max(0, clock.holdMs - TICK_MS);
    return;
  }
  if (!clock.started) return;
  clock.playedMs += TICK_MS;
  const stands = clockStands(world);
  clock.stoppedMs = Math.max(0, clock.stoppedMs - TICK_MS);
  if (clock.leftMs === null || stands) return;
  clock.leftMs = Math.max(0, clock.leftMs - TICK_MS);
  if (clock.leftMs === 0) endGame(world, "lost");
  else if (clock.leftMs <= LOW_TIME_MS && clock.leftMs % 1000 === 0) {
    world.events.push({ type: "timeRanLow", secondsLeft: clock.leftMs / 1000 });
  }
}
