// The order in which the systems run: on every tick, on every input of a player, and on every ruling of the referee.

import { dragSystem } from "#extra/ecs/systems/drag.ts";
import { headStartSystem } from "#extra/ecs/systems/head-start.ts";
import { stageSystem } from "#extra/ecs/systems/stages.ts";
import { twistSystem } from "#extra/ecs/systems/twists.ts";
import type { BoardInput } from "../model/inputs.ts";
import type { Ruling } from "../model/rulings.ts";
import { isAnswer } from "../model/rulings.ts";
import type { Cell, Gesture } from "../rules/index.ts";
import { bombSystem } from "./items/bomb.ts";
import { hintSystem } from "./items/hint.ts";
import { reshuffleSystem } from "./items/shuffle.ts";
import { clockSystem } from "./systems/clock.ts";
import { aimSystem, countdownSystem, strikeSystem, threatSystem, warningSystem } from "./systems/combat.ts";
import { comboSystem, relaxSystem } from "./systems/combo.ts";
import { expirySystem } from "./systems/expiry.ts";
import { festivalPairSystem, festivalSystem } from "./systems/festival.ts";
import { goalHitSystem } from "./systems/goals.ts";
import { highlightSystem } from "./systems/highlight.ts";
import { itemSystem, rewardSystem } from "./systems/items.ts";
import { endGame, outcomeSystem } from "./systems/outcome.ts";
import { overtimeSystem } from "./systems/overtime.ts";
import { removalSystem } from "./systems/removal.ts";
import { selectionSystem } from "./systems/selection.ts";
import { inputIsLocked } from "./timers.ts";
import { TICK_MS, type World } from "./world.ts";

/** Runs the ticks that are due by `timeMs`. Returns whether an effect ended. */
export function runTicks(world: World, timeMs: number): boolean {
  const status = world.components.Status[world.game];
  while (world.nowMs + TICK_MS <= timeMs) {
    world.nowMs += TICK_MS;
    if (status.outcome !== "playing") continue;
    comboSystem(world);
    festivalSystem(world);
    threatSystem(world);
    clockSystem(world);
    countdownSystem(world);
  }
  // Effects are only there to be seen, so they are cleared away once, however many ticks were due.
  return expirySystem(world);
}

/** Returns the cells of the pair that went, if one did. */
function runMove(world: World, gesture: Gesture): Cell[] | null {
  if (gesture.type === "drag" && world.rules.rule !== "push") return null;
  const pair = gesture.type === "press" ? selectionSystem(world, gesture.cell) : dragSystem(world, gesture);
  if (!pair) return null;
  removalSystem(world, pair);
  goalHitSystem(world);
  festivalPairSystem(world);
  rewardSystem(world);
  strikeSystem(world);
  return [pair.link.from, pair.link.to];
}

function runGesture(world: World, gesture: Gesture): void {
  const bombs = gesture.type === "press" && world.components.Status[world.game].bombArmed;
  const vacated = bombs ? bombSystem(world, gesture.cell) : runMove(world, gesture);
  if (!vacated) return;
  if (world.rules.twist) twistSystem(world, vacated);
  outcomeSystem(world);
}

/** An input runs to completion at once, so no animation ever holds up the next one. */
export function runInput(world: World, input: BoardInput): void {
  if (input.type === "relax") relaxSystem(world, input.on);
  else if (input.type === "aim") aimSystem(world, input.target);
  else if (input.type === "resign") endGame(world, "lost");
  else if (inputIsLocked(world)) return;
  else if (input.type === "press" || input.type === "drag") runGesture(world, input);
  else if (input.type === "spot") highlightSystem(world, input.cell);
  else itemSystem(world, input.item, input.about);
}

export function runRuling(world: World, ruling: Ruling): void {
  if (isAnswer(ruling) && ruling.revision !== world.components.Status[world.game].revision) return;
  switch (ruling.type) {
    case "hint":
      hintSystem(world, ruling);
      return;
    case "reshuffle":
      if (reshuffleSystem(world, ruling.board)) outcomeSystem(world);
      return;
    case "stage":
      if (stageSystem(world, ruling.board)) outcomeSystem(world);
      return;
    case "attack":
      warningSystem(world, ruling);
      return;
    case "overtime":
      overtimeSystem(world, ruling.timeMs);
      return;
    case "headStart":
      headStartSystem(world, ruling.pairs);
      return;
    case "halt":
      endGame(world, "lost");
      return;
  }
}
