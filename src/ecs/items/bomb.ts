// The bomb item. It removes a chosen tile and the nearest equal one, which need no path between them.
import { type Cell, cellAt, nearestTo, type Pair, placesByFace } from "../../rules/index.ts";
import { spawnMark } from "../effects.ts";
import { scoreBurst } from "../systems/bursts.ts";
import { refillGauge } from "../systems/combo.ts";
import { applyMove } from "../systems/removal.ts";
import { boardOf, isTile, occupantOf, pairsLeft, select } from "../tiles.ts";
import type { World } from "../world.ts";
import { type ItemRule, spend } from "./item.ts";

function setArmed(world: World, armed: boolean): void {
  world.components.Status[world.game].bombArmed = armed;
  select(world, undefined);
  world.events.push({ type: armed ? "bombArmed" : "bombCancelled" });
}

export const bomb: ItemRule = {
  wouldHelp: () => true,
  use: (world) => setArmed(world, !world.components.Status[world.game].bombArmed),
};

/** Handles a press while the bomb is armed. Returns the cells of the removed pair, or null if none was removed. */
export function bombSystem(world: World, cell: Cell): Cell[] | null {
  const { Place, Face, Status, Clock } = world.components;
  const target = occupantOf(world, cell);
  if (target === undefined) setArmed(world, false);
  else if (!isTile(world, target)) {
    spawnMark(world, { kind: "shake", cells: [cell] });
    world.events.push({ type: "pressBlocked", cell });
  }
  if (!isTile(world, target)) return null;

  const equal = placesByFace(boardOf(world))[Face[target]].filter((place) => place !== Place[target]);
  const pair: Pair = [Place[target], nearestTo(world, Place[target], equal)];
  scoreBurst(world, pair, true);
  world.events.push({ type: "pairBombed", pairsLeft: pairsLeft(world) - 1 });
  applyMove(world, pair);
  Status[world.game].bombArmed = false;
  Clock[world.game].started = true;
  refillGauge(world);
  spend(world, "bomb");
  return [cellAt(world, pair[1]), cell];
}
