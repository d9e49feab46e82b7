// Removes the effects, movements and glimpses whose time is up.
import { type EntityId, query, removeComponent, removeEntity } from "bitecs";
import type { World } from "../world.ts";

/** Returns whether anything was removed. */
export function expirySystem(world: World): boolean {
  if (world.nowMs < world.nextExpiryMs) return false;
  const { Lifetime, Motion, Glimpse } = world.components;
  world.nextExpiryMs = Infinity;
  function ended(store: unknown[], endMsOf: (entity: EntityId) => number): EntityId[] {
    return [...query(world, [store])].filter((entity) => {
      const endMs = endMsOf(entity);
      if (endMs > world.nowMs) world.nextExpiryMs = Math.min(world.nextExpiryMs, endMs);
      return endMs <= world.nowMs;
    });
  }
  const faded = ended(Lifetime, (effect) => Lifetime[effect].bornMs + Lifetime[effect].durationMs);
  const arrived = ended(Motion, (tile) =>
    Math.max(...Motion[tile].map((movement) => movement.startMs + movement.durationMs)),
  );
  const veiled = ended(Glimpse, (tile) => Glimpse[tile]);
  for (const tile of veiled) removeComponent(world, tile, Glimpse);
  for (const effect of faded) removeEntity(world, effect);
  for (const tile of arrived) removeComponent(world, tile, Motion);
  return faded.length + arrived.length + veiled.length > 0;
}
