// Takes a linked pair off the board: it scores, thaws its neighbours, and lets the rest slide.
import { removeEntity } from "bitecs";
import { planMove } from "../../rules/index.ts";
import { addLeg, spawnHit, spawnPath } from "../effects.ts";
import { boardOf, pairsLeft, pictureOf, setFrozen, tilesByPlace } from "../tiles.ts";
import type { World } from "../world.ts";
import { scoreHit } from "./combo.ts";
import type { LinkedPair } from "./selection.ts";

export function removalSystem(world: World, { tiles: [first, second], link, free }: LinkedPair): void {
  const { Place, Clock } = world.components;
  const plan = planMove(boardOf(world), [Place[first], Place[second]], world.rules.shift);
  const tileAt = tilesByPlace(world);
  const picture = pictureOf(world, first);
  removeEntity(world, first);
  removeEntity(world, second);
  for (const place of plan.thawed) setFrozen(world, tileAt[place], false);
  for (const [place, origin] of plan.origins) {
    Place[tileAt[origin]] = place;
    addLeg(world, tileAt[origin], "slide", origin);
  }

  const clock = Clock[world.game];
  if (clock.leftMs !== null) clock.leftMs += world.rules.pairBonusMs;
  const hit = scoreHit(world);
  const { from, to } = link;
  spawnPath(world, free ? "free" : "link", link, hit.tier);
  spawnHit(world, { from, to, picture, points: hit.points, tier: hit.tier, tierRose: hit.tierRose });
  world.events.push({ type: "pairRemoved", from, to, pairsLeft: pairsLeft(world) }, hit);
}
