// Applies a hidden level's special rule, its twist, after a pair has been removed.
import { hasComponent, query } from "bitecs";
import { CAROUSEL_PAIRS, type Cell, isLit } from "../../rules/index.ts";
import { addMovement, FLIGHT_MS } from "../effects.ts";
import { allTiles, cellOf, lowerVeil, pairsLeft, setVeiled } from "../tiles.ts";
import type { World } from "../world.ts";

function veilAllButNearby(world: World, lights: readonly Cell[]): void {
  for (const tile of allTiles(world)) {
    if (isLit(cellOf(world, tile), lights) || hasComponent(world, tile, world.components.Frozen))
      setVeiled(world, tile, false);
    else lowerVeil(world, tile);
  }
}

function rotateBoardIfDue(world: World): void {
  const { Place, Tally, Clock } = world.components;
  if (Tally[world.game].pairs % CAROUSEL_PAIRS !== 0 || pairsLeft(world) === 0) return;
  for (const piece of [...query(world, [Place])]) {
    const origin = Place[piece];
    Place[piece] = world.rows * world.cols - 1 - origin;
    addMovement(world, piece, "turn", origin);
  }
  Clock[world.game].holdMs = FLIGHT_MS;
  world.events.push({ type: "boardTurned" });
}

export function twistSystem(world: World, vacated: readonly Cell[]): void {
  if (world.rules.twist === "lanternlight") veilAllButNearby(world, vacated);
  if (world.rules.twist === "carousel") rotateBoardIfDue(world);
}
