// What every item has, and how one is paid for.
import type { Item } from "../../model/events.ts";
import type { World } from "../world.ts";

export type ItemRule = Readonly<{
  /** An item that would do nothing is not spent. */
  wouldHelp(world: World): boolean;
  /** It calls `spend` once it has worked, which may be in a later command. */
  use(world: World): void;
}>;

export function spend(world: World, item: Item): void {
  const { Stock, Tally } = world.components;
  const left = Stock[world.game][item];
  if (left !== null) Stock[world.game][item] = Math.max(0, left - 1);
  Tally[world.game].itemsUsed++;
}
