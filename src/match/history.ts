// Undo and redo, as two stacks of snapshots.
import { restore, snapshotOf } from "../ecs/snapshot.ts";
import type { World } from "../ecs/world.ts";
import type { Snapshot } from "../model/snapshot.ts";

export type History = { past: Snapshot[]; future: Snapshot[] };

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
  const target: Snapshot = {
    ...then,
    nowMs: now.nowMs,
    selected: null,
    clock: { ...then.clock, playedMs: now.clock.playedMs },
    combo: { ...then.combo, relaxed: now.combo.relaxed },
    status: { ...then.status, awaiting: "nothing", revision: now.status.revision + 1 },
  };
  restore(world, target, true);
  world.events.push({ type: direction === "undo" ? "moveUndone" : "moveRedone" });
}
