// Asking for an item, and paying for it once it has worked.
import type { Item } from "../../model/events.ts";
import { facesOn } from "../../rules/index.ts";
import { boardOf } from "../tiles.ts";
import type { World } from "../world.ts";
import { shownHint } from "./hint.ts";

/** An item that would do nothing is not spent. */
const WOULD_HELP: Record<Item, (world: World) => boolean> = {
  hint: (world) => shownHint(world) === null,
  shuffle: (world) => !world.components.Status[world.game].freeLink && facesOn(boardOf(world)).length > 1,
};

export function itemSystem(world: World, item: Item): void {
  const { Clock, Status, Stock } = world.components;
  if (Status[world.game].awaiting !== "nothing") return;
  if (Stock[world.game][item] === 0) world.events.push({ type: "itemRefused", item, reason: "noneLeft" });
  else if (!WOULD_HELP[item](world)) world.events.push({ type: "itemRefused", item, reason: "noEffect" });
  else {
    Clock[world.game].started = true;
    Status[world.game].awaiting = item;
  }
}

/** Closes the request that an answer has met. A forced reshuffle is free of charge. */
export function paymentSystem(world: World): void {
  const { Status, Stock, Tally } = world.components;
  const { awaiting } = Status[world.game];
  Status[world.game].awaiting = "nothing";
  if (awaiting === "nothing" || awaiting === "forcedShuffle") return;
  const left = Stock[world.game][awaiting];
  if (left !== null) Stock[world.game][awaiting] = left - 1;
  Tally[world.game].itemsUsed++;
}
