// Shows the move that the solver chose.
import { query } from "bitecs";
import { type Cell, findLink } from "../../rules/index.ts";
import { spawnPath } from "../effects.ts";
import { boardOf, isTile, occupantOf } from "../tiles.ts";
import type { World } from "../world.ts";
import { type ItemRule, spend } from "./item.ts";

type Move = { from: Cell; to: Cell };

export const hint: ItemRule = {
  wouldHelp: (world) => shownHint(world) === null,
  use({ components: { Status }, game }) {
    Status[game].awaiting = "hint";
  },
};

export function shownHint(world: World): Move | null {
  const { Path } = world.components;
  const shown = query(world, [Path]).find((path) => Path[path].kind === "hint");
  if (shown === undefined) return null;
  const { points } = Path[shown];
  return { from: points[0], to: points[points.length - 1] };
}

/** A free link has no path, so its hint runs straight across. */
export function showHint(world: World, { from, to }: Move): void {
  spawnPath(world, "hint", findLink(boardOf(world), from, to) ?? { from, to, corners: [] });
}

/** The answer may come from a replay that someone has edited. */
function isPair(world: World, { from, to }: Move): boolean {
  const { Face } = world.components;
  const [first, second] = [occupantOf(world, from), occupantOf(world, to)];
  return isTile(world, first) && isTile(world, second) && first !== second && Face[first] === Face[second];
}

export function hintSystem(world: World, { from, to }: Move): void {
  const status = world.components.Status[world.game];
  if (status.awaiting !== "hint" || !isPair(world, { from, to })) return;
  status.awaiting = "nothing";
  spend(world, "hint");
  showHint(world, { from, to });
  world.events.push({ type: "hintShown", from, to });
}
