// Combos: pairs that are removed in quick succession form a chain, and each one scores more than the last.
import type { GameEvent } from "../../model/events.ts";
import { comboTier, comboWindowMs, pairPoints } from "../../rules/index.ts";
import { inputIsLocked, timersHold } from "../timers.ts";
import { TICK_MS, type World } from "../world.ts";
import { festivalIsOn } from "./festival.ts";

/** The chain ends one tick after the gauge is empty, so a pair at exactly the window's end still counts. */
export function comboSystem(world: World): void {
  const combo = world.components.Combo[world.game];
  if (combo.count === 0 || timersHold(world) || inputIsLocked(world) || festivalIsOn(world)) return;
  if (combo.leftMs > 0) {
    combo.leftMs = Math.max(0, combo.leftMs - TICK_MS);
    return;
  }
  world.events.push({ type: "comboEnded", count: combo.count });
  combo.count = 0;
}

export function refillGauge(world: World): void {
  const combo = world.components.Combo[world.game];
  if (combo.count > 0) combo.leftMs = comboWindowMs(combo.relaxed);
}

export function scoreHit(world: World): Extract<GameEvent, { type: "comboHit" }> {
  const combo = world.components.Combo[world.game];
  const tally = world.components.Tally[world.game];
  const count = ++combo.count;
  const [tier, points] = [comboTier(count), pairPoints(count)];
  combo.best = Math.max(combo.best, count);
  refillGauge(world);
  tally.score += points;
  tally.relaxed ||= combo.relaxed;
  const { Timeline, Clock } = world.components;
  const entry = { ms: Clock[world.game].playedMs, hits: count, festive: festivalIsOn(world) };
  Timeline[world.game] = [...Timeline[world.game], entry];
  return { type: "comboHit", count, tier, tierRose: tier > comboTier(count - 1), points };
}

export function isUnbroken({ components: { Combo, Tally }, game }: World): boolean {
  return Combo[game].count > 1 && Combo[game].count === Tally[game].pairs - Tally[game].bombed;
}

export function relaxSystem(world: World, on: boolean): void {
  const combo = world.components.Combo[world.game];
  combo.relaxed = on;
  combo.leftMs = Math.min(combo.leftMs, comboWindowMs(on));
}
