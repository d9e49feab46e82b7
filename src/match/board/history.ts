// Undo and redo, as two stacks of snapshots.

import { restore, snapshotOf } from "../../ecs/snapshot.ts";
import { isTile, occupantOf, selectedTile } from "../../ecs/tiles.ts";
import type { World } from "../../ecs/world.ts";
import type { PlayerInput } from "../../model/inputs.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { comboWindowMs } from "../../rules/index.ts";

export type UndoHistory = { past: Snapshot[]; future: Snapshot[] };

/** Whether an input is a drag, or a press that would pick a second tile with the face of the selected one. */
export function mayCompletePair(world: World, input: PlayerInput): boolean {
  if (input.type !== "press") return input.type === "drag";
  const { Face } = world.components;
  const [first, second] = [selectedTile(world), occupantOf(world, input.cell)];
  return isTile(world, first) && isTile(world, second) && Face[first] === Face[second];
}

/** The history from before a game was saved, followed by the moves that have been made since. */
export function joinHistories(earlier: UndoHistory, since: UndoHistory): UndoHistory {
  return { past: [...earlier.past, ...since.past], future: since.past.length > 0 ? [] : earlier.future };
}

/** Keeps the state from before a move. A forced reshuffle is undone together with the move that caused it. */
export function remember(history: UndoHistory, before: Snapshot): void {
  if (before.status.awaiting === "forcedShuffle") return;
  history.past.push(before);
  history.future = [];
}

/**
 * The time played, its penalties and the Relaxed combos setting stay as they are now. A selection or a request is
 * dropped.
 */
export function undoOrRedo(world: World, history: UndoHistory, direction: "undo" | "redo"): void {
  const [from, to] = direction === "undo" ? [history.past, history.future] : [history.future, history.past];
  const then = from.pop();
  if (!then) return;
  const now = snapshotOf(world);
  to.push(now);
  const { relaxed } = now.combo;
  const itemsUsed = now.tally.itemsUsed + Number(direction === "undo");
  const target: Snapshot = {
    ...then,
    nowMs: now.nowMs,
    selected: null,
    clock: { ...then.clock, started: true, playedMs: now.clock.playedMs },
    tally: world.rules.itemPenaltyMs > 0 ? { ...then.tally, itemsUsed } : then.tally,
    combo: { ...then.combo, relaxed, leftMs: Math.min(then.combo.leftMs, comboWindowMs(relaxed)) },
    status: { ...then.status, awaiting: "nothing", revision: now.status.revision + 1 },
  };
  restore(world, target, "return");
  world.events.push({ type: direction === "undo" ? "moveUndone" : "moveRedone" });
}
