// Takes a pair off the board: its neighbours thaw, and the rest slide.
import { type EntityId, removeEntity } from "bitecs";
import { cellAt, planMove } from "../../rules/index.ts";
import { addMovement, spawnHit, spawnMark, spawnPath } from "../effects.ts";
import { boardOf, pairsLeft, pictureOf, setFrozen, tilesByPlace } from "../tiles.ts";
import { shiftOf, type World } from "../world.ts";
import { scoreHit } from "./combo.ts";
import type { LinkedPair } from "./selection.ts";

export function takePair(world: World, first: EntityId, second: EntityId): void {
  const { Place, Tally } = world.components;
  const { thawed, origins } = planMove(boardOf(world), [Place[first], Place[second]], shiftOf(world));
  const tileAt = tilesByPlace(world);
  removeEntity(world, first);
  removeEntity(world, second);
  Tally[world.game].pairs++;
  for (const place of thawed) setFrozen(world, tileAt[place], false);
  for (const [place, origin] of origins) {
    Place[tileAt[origin]] = place;
    addMovement(world, tileAt[origin], "slide", origin);
  }
  if (origins.size > 0) world.events.push({ type: "tilesSlid" });
  if (thawed.length === 0) return;
  spawnMark(world, { kind: "thaw", cells: thawed.map((place) => cellAt(world, Place[tileAt[place]])) });
  world.events.push({ type: "tilesThawed", count: thawed.length });
}

export function removalSystem(world: World, { tiles: [first, second], link, free }: LinkedPair): void {
  const clock = world.components.Clock[world.game];
  if (clock.leftMs !== null) clock.leftMs += world.rules.pairBonusMs;
  const hit = scoreHit(world);
  const { from, to } = link;
  const { points, tier, tierRose } = hit;
  spawnPath(world, free ? "free" : "link", link, tier);
  spawnHit(world, { from, to, picture: pictureOf(world, first), points, tier, tierRose, bombed: false });
  world.events.push({ type: "pairRemoved", from, to, pairsLeft: pairsLeft(world) - 1 }, hit);
  takePair(world, first, second);
}
