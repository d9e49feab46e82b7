// The order in which the systems run: on every tick, and on every command.
import type { BoardCommand } from "../model/commands.ts";
import { clockSystem } from "./systems/clock.ts";
import { comboSystem, relaxSystem } from "./systems/combo.ts";
import { expirySystem } from "./systems/expiry.ts";
import { hintSystem } from "./systems/hint.ts";
import { itemSystem, paymentSystem } from "./systems/items.ts";
import { outcomeSystem } from "./systems/outcome.ts";
import { removalSystem } from "./systems/removal.ts";
import { reshuffleSystem } from "./systems/reshuffle.ts";
import { selectionSystem } from "./systems/selection.ts";
import { spotSystem } from "./systems/spot.ts";
import { TICK_MS, type World } from "./world.ts";

/** Runs the ticks that are due by `timeMs`. Returns whether an effect ended. */
export function runTicks(world: World, timeMs: number): boolean {
  const status = world.components.Status[world.game];
  while (world.nowMs + TICK_MS <= timeMs) {
    world.nowMs += TICK_MS;
    if (status.outcome !== "playing") continue;
    comboSystem(world);
    clockSystem(world);
  }
  // No rule reads an effect that can expire, so once is enough however many ticks were due.
  return expirySystem(world);
}

/** A command runs at once to completion. */
export function runCommand(world: World, command: BoardCommand): void {
  const status = world.components.Status[world.game];
  if (status.outcome !== "playing") return;
  if ("revision" in command && command.revision !== status.revision) return;
  switch (command.type) {
    case "press": {
      const pair = selectionSystem(world, command.cell);
      if (!pair) return;
      removalSystem(world, pair);
      outcomeSystem(world);
      return;
    }
    case "spot":
      spotSystem(world, command.cell);
      return;
    case "relax":
      relaxSystem(world, command.on);
      return;
    case "use":
      itemSystem(world, command.item);
      return;
    case "hint":
      if (hintSystem(world, command)) paymentSystem(world);
      return;
    case "reshuffle":
      if (!reshuffleSystem(world, command.board)) return;
      paymentSystem(world);
      outcomeSystem(world);
      return;
  }
}
