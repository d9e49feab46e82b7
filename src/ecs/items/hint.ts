// The hint item. Using it asks the solver for a move, and that move is shown when the answer arrives.
import { query } from "bitecs";
import { type Cell, placeOf } from "../../rules/index.ts";
import { spawnPath } from "../effects.ts";
import { boardOf, isPair, isStuck } from "../tiles.ts";
import type { World } from "../world.ts";
import { type ItemRule, spend } from "./item.ts";

type HintedPair = { from: Cell; to: Cell };

export const hint: ItemRule = {
  wouldHelp: (world) => shownHint(world) === null && !isStuck(world),
  use({ components: { Status }, game }, about) {
    Status[game].awaiting = "hint";
    Status[game].hintAbout = about ?? null;
  },
};

export function shownHint(world: World): HintedPair | null {
  const { Path } = world.components;
  const shown = query(world, [Path]).find((path) => Path[path].kind === "hint");
  if (shown === undefined) return null;
  const { points } = Path[shown];
  return { from: points[0], to: points[points.length - 1] };
}

/** Draws the path of a move that removes the two tiles. The hint for a free link has no legal move behind it. */
export function showHint(world: World, { from, to }: HintedPair): void {
  const board = boardOf(world);
  const [first, second] = [placeOf(board, from), placeOf(board, to)];
  const move = world.ruleset.moveFinder(board).between(first, second).at(0) ?? [first, second];
  spawnPath(world, "hint", world.ruleset.path(board, move));
}

export function hintSystem(world: World, { from, to }: HintedPair): void {
  const status = world.components.Status[world.game];
  // The hint is checked, because it may come from a replay that someone has edited.
  if (status.awaiting !== "hint" || !isPair(world, { from, to })) return;
  status.awaiting = "nothing";
  spend(world, "hint");
  showHint(world, { from, to });
  world.events.push({ type: "hintShown", from, to });
}
