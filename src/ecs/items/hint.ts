// The hint item. Using it asks the solver for a move, and that move is shown when the answer arrives.
import { query } from "bitecs";
import { type MoveEnds, placeOf } from "../../rules/index.ts";
import { spawnPath } from "../effects.ts";
import { boardOf, isPair, isStuck, moveAlong } from "../tiles.ts";
import type { World } from "../world.ts";
import { type ItemRule, spend } from "./item.ts";

export const hint: ItemRule = {
  wouldHelp: (world) => shownHint(world) === null && !isStuck(world),
  use({ components: { Status }, game }, about) {
    Status[game].awaiting = "hint";
    Status[game].hintAbout = about ?? null;
  },
};

export function shownHint(world: World): MoveEnds | null {
  const { Path } = world.components;
  const shown = query(world, [Path]).find((path) => Path[path].kind === "hint");
  if (shown === undefined) return null;
  const { points, draggedTo } = Path[shown];
  return { from: points[0], to: points[points.length - 1], ...(draggedTo && { draggedTo }) };
}

/** Draws the path of a move that removes the two tiles. The hint for a free link has no legal move behind it. */
export function showHint(world: World, ends: MoveEnds): void {
  const move = moveAlong(world, ends) ?? [placeOf(world, ends.from), placeOf(world, ends.to)];
  spawnPath(world, "hint", world.ruleset.path(boardOf(world), move));
}

export function hintSystem(world: World, { from, to, draggedTo }: MoveEnds): void {
  const status = world.components.Status[world.game];
  // The hint is checked, because it may come from a replay that someone has edited.
  if (status.awaiting !== "hint" || !isPair(world, { from, to })) return;
  status.awaiting = "nothing";
  spend(world, "hint");
  const ends = { from, to, ...(draggedTo && { draggedTo }) };
  showHint(world, ends);
  world.events.push({ type: "hintShown", ...ends });
}
