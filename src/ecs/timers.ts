// When the timers stand still.
import type { World } from "./world.ts";

/** The clock and the combo gauge hold while tiles fly, and while their new places are worked out. */
export function timersHold({ components: { Clock, Status }, game }: World): boolean {
  const { awaiting } = Status[game];
  return Clock[game].holdMs > 0 || (awaiting !== "nothing" && awaiting !== "hint");
}

/** The countdown alone stands still: under an hourglass, or on still water while a chain lasts. */
export function clockStands({ rules, components: { Clock, Combo }, game }: World): boolean {
  return Clock[game].stoppedMs > 0 || (rules.twist === "stillWater" && Combo[game].count > 1);
}

/** The board takes no move in the countdown or under a hand lock, and the combo gauge holds. */
export function handsTied({ components: { Combat }, game }: World): boolean {
  return Combat[game].countdownMs > 0 || Combat[game].lockMs > 0;
}
