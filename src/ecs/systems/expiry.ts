// Removes effects and motions that have played out.
import { query, removeComponent, removeEntity } from "bitecs";
import type { World } from "../world.ts";

/** Returns whether anything went. */
export function expirySystem(world: World): boolean {
  const { Lifetime, Motion, Glimpse } = world.components;
  const faded = query(world, [Lifetime]).filter(
    (effect) => world.nowMs >= Lifetime[effect].bornMs + Lifetime[effect].durationMs,
  );
  const arrived = query(world, [Motion]).filter((tile) =>
    Motion[tile].every((leg) => world.nowMs >= leg.startMs + leg.durationMs),
  );
  const veiled = query(world, [Glimpse]).filter((tile) => world.nowMs >= Glimpse[tile]);
  for (const tile of veiled) removeComponent(world, tile, Glimpse);
  for (const effect of faded) removeEntity(world, effect);
  for (const tile of arrived) removeComponent(world, tile, Motion);
  return faded.length + arrived.length + veiled.length > 0;
}
