// Carries out a move: it scores the pair, removes it, and thaws and moves the other tiles as the ruleset says.
import { removeEntity } from "bitecs";
import { cellAt, type Move } from "../../rules/index.ts";
import { addMovement, spawnHit, spawnMark, spawnPath } from "../effects.ts";
import { boardOf, pairsLeft, pictureOf, setFrozen, tilesByPlace } from "../tiles.ts";
import { shiftOf, type World } from "../world.ts";
import { scoreHit } from "./combo.ts";
import type { ChosenMove } from "./selection.ts";

/** Changes the board without scoring. Bombs use it too. */
export function applyMove(world: World, move: Move): void {
  const { Place, Tally } = world.components;
  const { thawed, origins } = world.ruleset.plan(boardOf(world), move, shiftOf(world));
  const tileAt = tilesByPlace(world);
  removeEntity(world, tileAt[move[0]]);
  removeEntity(world, tileAt[move[1]]);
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

export function removalSystem(world: World, { move, link, free }: ChosenMove): void {
  const clock = world.components.Clock[world.game];
  if (clock.leftMs !== null) clock.leftMs += world.rules.pairBonusMs;
  const hit = scoreHit(world);
  const { from, to } = link;
  const { points, tier, tierRose } = hit;
  const picture = pictureOf(world, tilesByPlace(world)[move[0]]);
  spawnPath(world, free ? "free" : "link", link, tier);
  spawnHit(world, { from, to, picture, points, tier, tierRose, bombed: false });
  world.events.push({ type: "pairRemoved", from, to, pairsLeft: pairsLeft(world) - 1 }, hit);
  applyMove(world, move);
}
