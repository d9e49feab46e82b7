// Using an item, and earning one with a combo.

import type { Item } from "../../model/events.ts";
import type { Cell } from "../../rules/index.ts";
import { bomb } from "../items/bomb.ts";
import { hint } from "../items/hint.ts";
import { hourglass } from "../items/hourglass.ts";
import type { ItemRule } from "../items/item.ts";
import { shuffle } from "../items/shuffle.ts";
import type { World } from "../world.ts";

const ITEMS: Readonly<Record<Item, ItemRule>> = { hint, shuffle, bomb, hourglass };

export const HITS_PER_REWARD = 4;
const MAX_STOCK = 3;

export function itemSystem(world: World, item: Item, about?: Cell): void {
  const { Clock, Status, Stock } = world.components;
  if (Status[world.game].awaiting !== "nothing") return;
  if (Stock[world.game][item] === 0) world.events.push({ type: "itemRefused", item, reason: "noneLeft" });
  else if (!ITEMS[item].wouldHelp(world)) world.events.push({ type: "itemRefused", item, reason: "noEffect" });
  else {
    Clock[world.game].started = true;
    ITEMS[item].use(world, about);
  }
}

/**
 * The item that a combo earns next. The rewards come in rotation, skipping any of which the player holds the maximum.
 */
export function nextReward({ rules: { rewards }, components: { Stock, Tally }, game }: World): Item | undefined {
  const inTurn = rewards.map((_, ahead) => rewards[(Tally[game].itemsEarned + ahead) % rewards.length]);
  return inTurn.find((item) => (Stock[game][item] ?? Infinity) < MAX_STOCK);
}

export function rewardSystem(world: World): void {
  const { Combo, Stock, Tally } = world.components;
  const item = nextReward(world);
  if (!item || Combo[world.game].count % HITS_PER_REWARD !== 0) return;
  Stock[world.game][item] = (Stock[world.game][item] ?? 0) + 1;
  Tally[world.game].itemsEarned++;
  world.events.push({ type: "itemEarned", item });
}
