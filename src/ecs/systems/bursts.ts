// Pairs that go without a link: by a bomb, in a firecracker's blast, or after the goals are met.
import { removeEntity } from "bitecs";
import { cellAt, type Pair, pairPoints } from "../../rules/index.ts";
import { spawnHit } from "../effects.ts";
import { picturesAt, tilesByPlace } from "../tiles.ts";
import type { World } from "../world.ts";

/** Scores a pair as the first hit of a chain would, without raising the chain, and shows its burst. */
export function scoreBurst(world: World, pair: Pair, bombed: boolean, delayMs = 0): void {
  const tally = world.components.Tally[world.game];
  const [to, from] = pair.map((place) => cellAt(world, place));
  const [pictures, points] = [picturesAt(world, pair).reverse(), pairPoints(1)];
  spawnHit(world, { from, to, pictures, points, tier: 0, tierRose: false, bombed }, delayMs);
  tally.score += points;
  tally.bombed++;
}

export function removePair(world: World, pair: Pair): void {
  const tileAt = tilesByPlace(world);
  for (const place of pair) removeEntity(world, tileAt[place]);
  world.components.Tally[world.game].pairs++;
}

/** Scores and removes a pair. Nothing slides or thaws. Many go at once, so each has a small burst and not a bomb's. */
export function burstPair(world: World, pair: Pair, delayMs = 0): void {
  scoreBurst(world, pair, false, delayMs);
  removePair(world, pair);
}
