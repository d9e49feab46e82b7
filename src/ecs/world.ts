// The ECS world that holds one board, and the few helpers that every system uses.

import { addComponent, addEntity, type World as BitecsWorld, createWorld, type EntityId } from "bitecs";
import { goalRuleset } from "#extra/rules/goals/ruleset.ts";
import type { GameEvent } from "../model/events.ts";
import type { Deal, Rules } from "../model/game.ts";
import { emptyRings, parseGrid, type Ruleset, rulesetFor, type Shift } from "../rules/index.ts";
import { type Components, createComponents } from "./components.ts";

export const TICK_MS = 10;

type Context = {
  readonly components: Components;
  readonly rules: Rules;
  /** Says which moves are legal and what each one does. */
  readonly ruleset: Ruleset;
  /** Nobody looks at this board, as on a server, so it spawns no movements and no passing effects. */
  readonly unseen: boolean;
  readonly pictures: string;
  readonly showsWords: boolean;
  readonly rows: number;
  readonly cols: number;
  /** How many rings of empty cells lie round the board at the deal, and then after each stage. */
  readonly insets: readonly number[];
  /** The entity that holds the timers and counters. */
  game: EntityId;
  nowMs: number;
  /** When the game was won or lost. Time keeps running after that, so that the last effects can finish. */
  endedMs: number | null;
  /** No effect, movement or glimpse ends before this time, so the expiry system can skip most frames. */
  nextExpiryMs: number;
  /** The events that systems have raised and that the world's owner has not collected yet. */
  events: GameEvent[];
};

export type World = BitecsWorld<Context>;

export type WorldOptions = Partial<Pick<Context, "unseen">>;

export function createEmptyWorld({ rules, pictures, board, words }: Deal, { unseen = false }: WorldOptions): World {
  const { rows, cols } = parseGrid(board);
  const grows = rules.stages.length > 0;
  const insets = [board, ...rules.stages.map(({ shape }) => shape)].map((text) =>
    grows ? emptyRings(parseGrid(text)) : 0,
  );
  const components = createComponents();
  const world = createWorld<Context>({
    components,
    rules,
    ruleset: rules.goals ? goalRuleset : rulesetFor(rules.rule),
    unseen,
    pictures,
    showsWords: words !== undefined,
    rows,
    cols,
    insets,
    game: 0,
    nowMs: 0,
    endedMs: null,
    nextExpiryMs: 0,
    events: [],
  });
  world.game = addEntity(world);
  return world;
}

export function shiftOf({ rules, components: { Status }, game }: World): Shift {
  return (rules.stages[Status[game].stage - 1] ?? rules).shift;
}

/**
 * Adds a component together with its value. bitecs recycles entity ids, so a store may still hold an old entity's
 * value.
 */
export function attach<T>(world: World, entity: EntityId, store: T[], value: T): void {
  addComponent(world, entity, store);
  store[entity] = value;
  const { Lifetime, Motion, Glimpse } = world.components;
  if (store === Lifetime || store === Motion || store === Glimpse) world.nextExpiryMs = 0;
}
