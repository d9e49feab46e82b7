// Reads a world for the picture and the HUD.
import { hasComponent, query } from "bitecs";
import type { BoardView, HudView, Lifetime, TileView } from "../model/view.ts";
import { comboTier, comboWindowMs, FACE_SYMBOLS } from "../rules/index.ts";
import { LOW_TIME_MS } from "./systems/clock.ts";
import { allTiles, cellOf, pairsLeft, pictureOf, selectedTile } from "./tiles.ts";
import type { World } from "./world.ts";

function effectsIn<T>(world: World, store: T[]): (T & Lifetime)[] {
  return [...query(world, [store])].map((effect) => ({ ...store[effect], ...world.components.Lifetime[effect] }));
}

export function boardViewOf(world: World): BoardView {
  const { Face, Frozen, Selected, Motion, Wall, Path, Hit, Mark } = world.components;
  const selected = selectedTile(world);
  const tiles = allTiles(world).map(
    (tile): TileView => ({
      cell: cellOf(world, tile),
      symbol: FACE_SYMBOLS[Face[tile]],
      picture: pictureOf(world, tile),
      frozen: hasComponent(world, tile, Frozen),
      selectedAtMs: tile === selected ? Selected[tile] : null,
      legs: hasComponent(world, tile, Motion) ? Motion[tile] : [],
    }),
  );
  return {
    rows: world.rows,
    cols: world.cols,
    walls: [...query(world, [Wall])].map((wall) => cellOf(world, wall)),
    tiles,
    paths: effectsIn(world, Path),
    hits: effectsIn(world, Hit),
    marks: effectsIn(world, Mark),
  };
}

export function hudViewOf(world: World, pairs: number): HudView {
  const { Clock, Combo, Tally, Stock, Status } = world.components;
  const [clock, combo, status] = [Clock[world.game], Combo[world.game], Status[world.game]];
  return {
    pairs,
    pairsLeft: pairsLeft(world),
    clock: { ...clock },
    combo: { ...combo, tier: comboTier(combo.count), gauge: combo.leftMs / comboWindowMs(combo.relaxed) },
    tally: { ...Tally[world.game] },
    stock: { ...Stock[world.game] },
    status: { ...status },
    timeIsLow: status.outcome === "playing" && clock.started && clock.leftMs !== null && clock.leftMs <= LOW_TIME_MS,
  };
}
