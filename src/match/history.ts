// Undo and redo, as two stacks of snapshots.
import { restore, snapshotOf } from "../ecs/snapshot.ts";
import { isTile, occupantOf, selectedTile } from "../ecs/tiles.ts";
import type { World } from "../ecs/world.ts";
import type { BoardCommand } from "../model/commands.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { comboWindowMs } from "../rules/index.ts";

export type History = { past: Snapshot[]; future: Snapshot[] };

/** A snapshot is dear, and resuming a long game sends every one of its presses again. */
export function mayChangeBoard(world: World, command: BoardCommand): boolean {
  if (command.type !== "press") return command.type === "reshuffle";
  const { Face } = world.components;
  const [first, second] = [selectedTile(world), occupantOf(world, command.cell)];
  return isTile(world, first) && isTile(world, second) && Face[first] === Face[second];
}

/** Notes the state before a move. A forced reshuffle belongs to the move that caused it. */
export function remember(history: History, before: Snapshot): void {
  if (before.status.awaiting === "forcedShuffle") return;
  history.past.push(before);
  history.future = [];
}

/** Everything goes back but the passing of time, the player's setting, and what was half done. */
export function travel(world: World, history: History, direction: "undo" | "redo"): void {
  const now = snapshotOf(world);
  if (now.status.outcome !== "playing") return;
  const [from, to] = direction === "undo" ? [history.past, history.future] : [history.future, history.past];
  const then = from.pop();
  if (!then) return;
  to.push(now);
  const { relaxed } = now.combo;
  const target: Snapshot = {
    ...then,
    nowMs: now.nowMs,
    selected: null,
    clock: { ...then.clock, playedMs: now.clock.playedMs },
    combo: { ...then.combo, relaxed, leftMs: Math.min(then.combo.leftMs, comboWindowMs(relaxed)) },
    status: { ...then.status, awaiting: "nothing", revision: now.status.revision + 1 },
  };
  restore(world, target, "return");
  world.events.push({ type: direction === "undo" ? "moveUndone" : "moveRedone" });
}
