// The interface of an item, and how using one is taken from the player's stock.

import type { Item } from "../../model/events.ts";
import type { Cell } from "../../rules/index.ts";
import type { World } from "../world.ts";

export type ItemRule = Readonly<{
  /** Whether the item would have any effect now. If not, it is refused and the player keeps it. */
  wouldHelp(world: World): boolean;
  /**
   * Starts to use the item. The item must call `spend` when it takes effect, which may be later: a hint, for example,
   * is spent only when the solver's answer arrives. `about` is the cell that the player named with it, if any.
   */
  use(world: World, about?: Cell): void;
}>;

export function spend(world: World, item: Item): void {
  const { Stock, Tally } = world.components;
  const left = Stock[world.game][item];
  if (left !== null) Stock[world.game][item] = Math.max(0, left - 1);
  Tally[world.game].itemsUsed++;
}
