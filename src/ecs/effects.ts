// Spawns visual effects. A command has already had its result when they start, so they never hold up play.
import { addEntity, type EntityId, hasComponent, query, removeEntity } from "bitecs";
import {
  type HitEffect,
  type MarkEffect,
  type Movement,
  type PathEffect,
  pathEffectOf,
  SLIDE_MS,
} from "../model/view.ts";
import { type ComboTier, cellAt, type GoalEvent, type Link } from "../rules/index.ts";
import { attach, type World } from "./world.ts";

/** How long tiles take to fly to their new places in a reshuffle, a half turn or a flip. */
export const FLIGHT_MS = 600;

const HIT_MS = 1300;
const GOAL_EFFECT_MS = 2200;
/** How long each kind of path is shown. A hint stays until the board changes. */
const PATH_MS = { link: 620, free: 620, refusal: 1500, hint: Infinity } as const;
const MARK_MS: Record<MarkEffect["kind"], number> = {
  fence: 1500,
  shake: 320,
  spot: 2400,
  thaw: 1000,
  point: Infinity,
  shine: Infinity,
};
const MOVEMENT_MS: Record<Movement["kind"], number> = {
  deal: 420,
  slide: SLIDE_MS,
  fly: FLIGHT_MS,
  turn: FLIGHT_MS,
  flip: FLIGHT_MS,
  return: 240,
};

function spawnEffect<T>(world: World, store: T[], effect: T, durationMs: number, delayMs = 0): void {
  if (world.unseen && durationMs < Infinity) return;
  const entity = addEntity(world);
  attach(world, entity, store, effect);
  attach(world, entity, world.components.Lifetime, { bornMs: world.nowMs + delayMs, durationMs });
}

export function spawnPath(world: World, kind: keyof typeof PATH_MS, link: Link, tier: ComboTier = 0): void {
  spawnEffect(world, world.components.Path, pathEffectOf(kind, link, tier), PATH_MS[kind]);
}

export function spawnHit(world: World, hit: HitEffect, delayMs = 0): void {
  spawnEffect(world, world.components.Hit, hit, HIT_MS, delayMs);
}

export function spawnGoalEffect(world: World, event: GoalEvent): void {
  spawnEffect(world, world.components.GoalEffect, event, GOAL_EFFECT_MS);
}

export function spawnMark(world: World, mark: MarkEffect): void {
  spawnEffect(world, world.components.Mark, mark, MARK_MS[mark.kind]);
}

/** Removes the paths of the given kinds and every mark but a thaw or a shine, once what they point out is no longer true. */
export function clearGuides(world: World, kinds: readonly PathEffect["kind"][]): void {
  const { Path, Mark } = world.components;
  const paths = [...query(world, [Path])].filter((path) => kinds.includes(Path[path].kind));
  const marks = [...query(world, [Mark])].filter((mark) => Mark[mark].kind !== "thaw" && Mark[mark].kind !== "shine");
  for (const effect of [...paths, ...marks]) removeEntity(world, effect);
}

/** Animates a tile from `origin` to the place that it already has. */
export function addMovement(world: World, tile: EntityId, kind: Movement["kind"], origin: number, delayMs = 0): void {
  if (world.unseen) return;
  const { Motion, Place } = world.components;
  const [from, to] = [cellAt(world, origin), cellAt(world, Place[tile])];
  const startMs = world.nowMs + delayMs;
  const movement: Movement = {
    kind,
    rows: from.row - to.row,
    cols: from.col - to.col,
    startMs,
    durationMs: MOVEMENT_MS[kind],
  };
  attach(world, tile, Motion, hasComponent(world, tile, Motion) ? [...Motion[tile], movement] : [movement]);
}
