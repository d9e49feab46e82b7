// One board's world, and the few helpers that every system uses.
import { addComponent, addEntity, type World as BitecsWorld, createWorld, type EntityId } from "bitecs";
import type { GameEvent } from "../model/events.ts";
import type { Rules, Setup } from "../model/game.ts";
import { parseGrid } from "../rules/index.ts";
import { type Components, createComponents } from "./components.ts";

export const TICK_MS = 10;

type Context = {
  readonly components: Components;
  readonly rules: Rules;
  readonly pictures: string;
  readonly rows: number;
  readonly cols: number;
  /** The entity that holds the timers and counters. */
  game: EntityId;
  nowMs: number;
  /** When the game was won or lost. Time runs on after it, for the last effects. */
  endedMs: number | null;
  /** Raised since the match last took them. */
  events: GameEvent[];
};

export type World = BitecsWorld<Context>;

export function createEmptyWorld({ rules, pictures, board }: Setup): World {
  const { rows, cols } = parseGrid(board);
  const components = createComponents();
  const world = createWorld<Context>({
    components,
    rules,
    pictures,
    rows,
    cols,
    game: 0,
    nowMs: 0,
    endedMs: null,
    events: [],
  });
  world.game = addEntity(world);
  return world;
}

/** Ids are recycled with their old data, so a component is never added without its value. */
export function attach<T>(world: World, entity: EntityId, store: T[], value: T): void {
  addComponent(world, entity, store);
  store[entity] = value;
}
