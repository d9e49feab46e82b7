// Lights up every tile that shares a face.
import type { Cell } from "../../rules/index.ts";
import { dropExplanations, spawnMark } from "../effects.ts";
import { allTiles, cellOf, isTile, occupantOf, pictureOf, showsFace } from "../tiles.ts";
import type { World } from "../world.ts";

export function spotSystem(world: World, cell: Cell): void {
  const { Face } = world.components;
  const sample = occupantOf(world, cell);
  // Only what the player can see, or this would look under the veils.
  if (!isTile(world, sample) || !showsFace(world, sample)) return;
  const cells = allTiles(world).flatMap((tile) =>
    Face[tile] === Face[sample] && showsFace(world, tile) ? [cellOf(world, tile)] : [],
  );
  dropExplanations(world, ["refusal"]);
  spawnMark(world, { kind: "spot", cells });
  world.events.push({ type: "faceSpotted", face: pictureOf(world, sample), count: cells.length });
}
