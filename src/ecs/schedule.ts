// The order in which the systems run: on every tick, and on every command.
import type { BoardCommand } from "../model/commands.ts";
import type { Cell } from "../rules/index.ts";
import { bombSystem } from "./items/bomb.ts";
import { hintSystem } from "./items/hint.ts";
import { reshuffleSystem } from "./items/shuffle.ts";
import { clockSystem } from "./systems/clock.ts";
import { countdownSystem, strikeSystem, threatSystem, warningSystem } from "./systems/combat.ts";
import { comboSystem, relaxSystem } from "./systems/combo.ts";
import { expirySystem } from "./systems/expiry.ts";
import { highlightSystem } from "./systems/highlight.ts";
import { itemSystem, rewardSystem } from "./systems/items.ts";
import { endGame, outcomeSystem } from "./systems/outcome.ts";
import { removalSystem } from "./systems/removal.ts";
import { selectionSystem } from "./systems/selection.ts";
import { stageSystem } from "./systems/stages.ts";
import { twistSystem } from "./systems/twists.ts";
import { handsTied } from "./timers.ts";
import { TICK_MS, type World } from "./world.ts";

/** Runs the ticks that are due by `timeMs`. Returns whether an effect ended. */
export function runTicks(world: World, timeMs: number): boolean {
  const status = world.components.Status[world.game];
  while (world.nowMs + TICK_MS <= timeMs) {
    world.nowMs += TICK_MS;
    if (status.outcome !== "playing") continue;
    comboSystem(world);
    threatSystem(world);
    clockSystem(world);
    countdownSystem(world);
  }
  // No rule reads an effect that can expire, so once is enough however many ticks were due.
  return expirySystem(world);
}

/** Returns the cells of the pair that went, if one did. */
function runLink(world: World, cell: Cell): Cell[] | null {
  const pair = selectionSystem(world, cell);
  if (!pair) return null;
  removalSystem(world, pair);
  rewardSystem(world);
  strikeSystem(world);
  return [pair.link.from, pair.link.to];
}

function runPress(world: World, cell: Cell): void {
  const vacated = world.components.Status[world.game].bombArmed ? bombSystem(world, cell) : runLink(world, cell);
  if (!vacated) return;
  twistSystem(world, vacated);
  outcomeSystem(world);
}

/** A command runs at once to completion. */
export function runCommand(world: World, command: BoardCommand): void {
  const status = world.components.Status[world.game];
  if (status.outcome !== "playing") return;
  if ("revision" in command && command.revision !== status.revision) return;
  if (handsTied(world) && ["press", "spot", "use"].includes(command.type)) return;
  switch (command.type) {
    case "press":
      runPress(world, command.cell);
      return;
    case "spot":
      highlightSystem(world, command.cell);
      return;
    case "relax":
      relaxSystem(world, command.on);
      return;
    case "use":
      itemSystem(world, command.item);
      return;
    case "attack":
      warningSystem(world, command);
      return;
    case "halt":
      endGame(world, "lost");
      return;
    case "hint":
      hintSystem(world, command);
      return;
    case "reshuffle":
      if (reshuffleSystem(world, command.board)) outcomeSystem(world);
      return;
    case "stage":
      if (stageSystem(world, command.board)) outcomeSystem(world);
      return;
  }
}
