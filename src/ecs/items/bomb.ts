// The bomb item. It removes a chosen tile and the nearest equal one, which need no path between them.
import type { EntityId } from "bitecs";
import { type Cell, pairPoints } from "../../rules/index.ts";
import { spawnHit, spawnMark } from "../effects.ts";
import { refillGauge } from "../systems/combo.ts";
import { applyMove } from "../systems/removal.ts";
import { allTiles, cellOf, isTile, occupantOf, pairsLeft, pictureOf, select } from "../tiles.ts";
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

function nearestPartner(world: World, tile: EntityId): EntityId {
  const { Face } = world.components;
  const { row, col } = cellOf(world, tile);
  const distance = (other: EntityId): number =>
    Math.abs(cellOf(world, other).row - row) + Math.abs(cellOf(world, other).col - col);
  const partners = allTiles(world).filter((other) => other !== tile && Face[other] === Face[tile]);
  return partners.sort((first, second) => distance(first) - distance(second))[0];
}

/** Handles a press while the bomb is armed. Returns the cells of the removed pair, or null if none was removed. */
export function bombSystem(world: World, cell: Cell): Cell[] | null {
  const { Place, Status, Tally, Clock } = world.components;
  const target = occupantOf(world, cell);
  if (target === undefined) setArmed(world, false);
  else if (!isTile(world, target)) {
    spawnMark(world, { kind: "shake", cells: [cell] });
    world.events.push({ type: "pressBlocked", cell });
  }
  if (!isTile(world, target)) return null;

  const partner = nearestPartner(world, target);
  const [from, points] = [cellOf(world, partner), pairPoints(1)];
  spawnHit(world, {
    from,
    to: cell,
    picture: pictureOf(world, target),
    points,
    tier: 0,
    tierRose: false,
    bombed: true,
  });
  world.events.push({ type: "pairBombed", pairsLeft: pairsLeft(world) - 1 });
  applyMove(world, [Place[target], Place[partner]]);
  Status[world.game].bombArmed = false;
  Clock[world.game].started = true;
  Tally[world.game].score += points;
  Tally[world.game].bombed++;
  refillGauge(world);
  spend(world, "bomb");
  return [from, cell];
}
