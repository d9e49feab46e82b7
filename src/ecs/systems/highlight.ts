// Handles the "spot" command, which highlights every face-up tile with the same face as a chosen one.
import type { Cell } from "../../rules/index.ts";
import { clearGuides, spawnMark } from "../effects.ts";
import { allTiles, cellOf, isTile, occupantOf, pictureOf, showsFace } from "../tiles.ts";
import type { World } from "../world.ts";

export function highlightSystem(world: World, cell: Cell): void {
  const { Face } = world.components;
  const sample = occupantOf(world, cell);
  // Only tiles that show their faces take part, or highlighting would give away what is under the veils.
  if (!isTile(world, sample) || !showsFace(world, sample)) return;
  const cells = allTiles(world).flatMap((tile) =>
    Face[tile] === Face[sample] && showsFace(world, tile) ? [cellOf(world, tile)] : [],
  );
  clearGuides(world, ["refusal"]);
  spawnMark(world, { kind: "spot", cells });
  world.events.push({ type: "faceSpotted", face: pictureOf(world, sample), count: cells.length });
}
