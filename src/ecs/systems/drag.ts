// Handles a tile that has been dragged and let go, which completes a move or misses.
import { type Drag, hasLooseTile, placeOf } from "../../rules/index.ts";
import { boardOf, isPair, moveAlong, select } from "../tiles.ts";
import type { World } from "../world.ts";
import type { ChosenMove } from "./selection.ts";

export function dragSystem(world: World, { from, to, partner }: Drag): ChosenMove | null {
  if (!hasLooseTile(boardOf(world), placeOf(world, from))) return null;
  world.components.Clock[world.game].started = true;
  select(world, undefined);
  const line = partner && { from, to: partner, draggedTo: to };
  const move = line && isPair(world, line) && moveAlong(world, line);
  if (move) return { move, link: world.ruleset.path(boardOf(world), move), free: false };
  world.events.push({ type: "pairRefused", reason: "missed", turns: 0 });
  return null;
}
