// When the timers stand still.
import type { World } from "./world.ts";

/** Whether the board is waiting for the referee to rearrange or add tiles. The player can play on during a hint. */
export function awaitsTiles({ components: { Status }, game }: World): boolean {
  const { awaiting } = Status[game];
  return awaiting !== "nothing" && awaiting !== "hint";
}

export function answerIsOverdue(world: World): boolean {
  return awaitsTiles(world) && world.components.Clock[world.game].waitedMs >= (world.rules.maxWaitMs ?? Infinity);
}

/** The clock and the combo gauge hold while tiles fly, and for a limited time while their places are worked out. */
export function timersHold(world: World): boolean {
  return world.components.Clock[world.game].holdMs > 0 || (awaitsTiles(world) && !answerIsOverdue(world));
}

/** Whether the time left stands still while the time played runs on: under an hourglass, or in a chain on Still Water. */
export function clockStands({ rules, components: { Clock, Combo }, game }: World): boolean {
  return Clock[game].stoppedMs > 0 || (rules.twist === "stillWater" && Combo[game].count > 1);
}

/** The board takes no move during the countdown or under a hand lock, and the combo gauge holds meanwhile. */
export function inputIsLocked({ components: { Combat }, game }: World): boolean {
  return Combat[game].countdownMs > 0 || Combat[game].lockMs > 0;
}
