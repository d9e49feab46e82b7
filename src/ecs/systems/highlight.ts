// Handles the "spot" command, which highlights every face-up tile with the same face as a chosen one.
import type { Cell } from "../../rules/index.ts";
import { clearGuides, spawnMark } from "../effects.ts";
import { allTiles, cellOf, isTile, occupantOf, pictureOf, showsFace } from "../tiles.ts";
import type { World } from "../world.ts";

export function highlightSystem(world: World, cell: Cell): void {
  const sample = occupantOf(world, cell);
  // Only tiles that show their faces take part, or highlighting would give away what is under the veils.
  if (!isTile(world, sample) || !showsFace(world, sample)) return;
  // It goes by the picture, since the face would give away a word's partner.
  const picture = pictureOf(world, sample);
  const cells = allTiles(world).flatMap((tile) =>
    pictureOf(world, tile) === picture && showsFace(world, tile) ? [cellOf(world, tile)] : [],
  );
  clearGuides(world, ["refusal"]);
  spawnMark(world, { kind: "spot", cells });
  world.events.push({ type: "faceSpotted", face: picture, count: cells.length });
}
