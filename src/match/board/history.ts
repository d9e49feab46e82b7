// Undo and redo, as two stacks of snapshots.

import { restore, snapshotOf } from "../../ecs/snapshot.ts";
import { isTile, occupantOf, selectedTile } from "../../ecs/tiles.ts";
import type { World } from "../../ecs/world.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { Cell } from "../../rules/index.ts";
import { comboWindowMs } from "../../rules/index.ts";

export type UndoHistory = { past: Snapshot[]; future: Snapshot[] };

/** Whether a press on this cell would pick a second tile with the face of the selected one. */
export function mayCompletePair(world: World, cell: Cell): boolean {
  const { Face } = world.components;
  const [first, second] = [selectedTile(world), occupantOf(world, cell)];
  return isTile(world, first) && isTile(world, second) && Face[first] === Face[second];
}

/** Keeps the state from before a move. A forced reshuffle is undone together with the move that caused it. */
export function remember(history: UndoHistory, before: Snapshot): void {
  if (before.status.awaiting === "forcedShuffle") return;
  history.past.push(before);
  history.future = [];
}

/** The time played and the Relaxed combos setting stay as they are now. A selection or a request is dropped. */
export function undoOrRedo(world: World, history: UndoHistory, direction: "undo" | "redo"): void {
  const [from, to] = direction === "undo" ? [history.past, history.future] : [history.future, history.past];
  const then = from.pop();
  if (!then) return;
  const now = snapshotOf(world);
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
