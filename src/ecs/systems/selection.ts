// Handles a press, which selects a tile, clears the selection, is refused, or completes a move.
import { type EntityId, hasComponent } from "bitecs";
import type { Cell, Link, Move } from "../../rules/index.ts";
import { clearGuides, spawnMark, spawnPath } from "../effects.ts";
import { boardOf, cellOf, isTile, moveAlong, occupantOf, select, selectedTile } from "../tiles.ts";
import type { World } from "../world.ts";

/** A move that the player has made, with the line to draw for it. `free` marks a free link, which needs no path. */
export type ChosenMove = { move: Move; link: Link; free: boolean };

function showRefusal(world: World, from: Cell, to: Cell): void {
  const obstruction = world.ruleset.explainRefusal(boardOf(world), from, to);
  if (obstruction.reason === "tooManyTurns") spawnPath(world, "refusal", obstruction.route);
  else spawnMark(world, { kind: "fence", cells: obstruction.fence });
  spawnMark(world, { kind: "shake", cells: [from, to] });
  const turns = obstruction.reason === "tooManyTurns" ? obstruction.route.corners.length : 0;
  world.events.push({ type: "pairRefused", reason: obstruction.reason, turns });
}

function tryPair(world: World, first: EntityId, second: EntityId): ChosenMove | null {
  const { Place, Face, Status } = world.components;
  const [from, to] = [cellOf(world, first), cellOf(world, second)];
  if (Face[first] !== Face[second]) {
    world.events.push({ type: "pairRefused", reason: "differentFaces", turns: 0 });
    return null;
  }
  const move: Move = [Place[first], Place[second]];
  if (Status[world.game].freeLink) return { move, link: { from, to, corners: [] }, free: true };
  if (moveAlong(world, { from, to })) return { move, link: world.ruleset.path(boardOf(world), move), free: false };
  clearGuides(world, ["refusal"]);
  showRefusal(world, from, to);
  return null;
}

export function selectionSystem(world: World, cell: Cell): ChosenMove | null {
  const { Frozen, Veiled, Status, Clock } = world.components;
  const first = selectedTile(world);
  const pressed = occupantOf(world, cell);
  if (pressed === first) return null;
  if (pressed === undefined) {
    select(world, undefined);
    world.events.push({ type: "selectionCleared" });
    return null;
  }
  if (!isTile(world, pressed) || (hasComponent(world, pressed, Frozen) && !Status[world.game].freeLink)) {
    spawnMark(world, { kind: "shake", cells: [cell] });
    world.events.push({ type: "pressBlocked", cell });
    return null;
  }
  Clock[world.game].started = true;
  select(world, pressed);
  if (first === undefined) world.events.push({ type: "tileSelected", cell });
  const pair = first === undefined ? null : tryPair(world, first, pressed);
  if (!pair && hasComponent(world, pressed, Veiled)) world.events.push({ type: "veilLifted" });
  return pair;
}
