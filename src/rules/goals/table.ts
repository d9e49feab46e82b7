// The rule of each goal.
import { chain } from "./chain.ts";
import { firecrackers } from "./firecrackers.ts";
import type { Goal, GoalName, GoalStates } from "./goal.ts";
import { keys } from "./keys.ts";
import { lanterns } from "./lanterns.ts";
import { orders } from "./orders.ts";

export const GOALS: { readonly [Name in GoalName]: (state: GoalStates[Name]) => Goal } = {
  keys,
  lanterns,
  firecrackers,
  orders,
  chain,
};
