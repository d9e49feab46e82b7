// Takes some pairs off a board before play begins. They score nothing.
import { type Cell, placeOf } from "../../rules/index.ts";
import { isPair } from "../tiles.ts";
import type { World } from "../world.ts";
import { outcomeSystem } from "./outcome.ts";
import { applyMove } from "./removal.ts";

export function headStartSystem(world: World, pairs: readonly (readonly [Cell, Cell])[]): void {
  for (const [from, to] of pairs) {
    // The pairs are checked, because they may come from a replay that someone has edited.
    if (isPair(world, { from, to })) applyMove(world, [placeOf(world, from), placeOf(world, to)]);
  }
  // The player has not linked them, so they are not counted in the result.
  world.components.Tally[world.game].pairs = 0;
  outcomeSystem(world);
}
