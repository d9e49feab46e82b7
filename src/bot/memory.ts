// What the simulated player keeps of faces that it can no longer see, and the board as it then believes it to be.
import type { Memory, Sighting } from "../model/bot.ts";
import type { BoardView, TileView } from "../model/view.ts";
import { type Board, emptyBoard, FACE_SYMBOLS, placeOf, type Random, shuffled, UNDEALT, WALL } from "../rules/index.ts";
import { exponential } from "./chance.ts";
import type { Pace } from "./paces.ts";

export const BLANK_MEMORY: Memory = { lookedMs: 0, inSight: [], recalled: [] };

/** Where a tile stood at `sinceMs`. The eye follows a slide, but not a tile that flies or is dealt. */
function formerPlace(view: BoardView, tile: TileView, sinceMs: number): number | null {
  let place = placeOf(view, tile.cell);
  for (const movement of tile.movements) {
    if (movement.startMs <= sinceMs) continue;
    if (movement.kind !== "slide") return null;
    place += movement.rows * view.cols + movement.cols;
  }
  return place;
}

export function look(memory: Memory, view: BoardView, nowMs: number, pace: Pace, random: Random): Memory {
  const inSight: Sighting[] = [];
  const hiddenAt = new Map<number | null, number>();
  for (const tile of view.tiles) {
    const place = placeOf(view, tile.cell);
    if (tile.face) inSight.push({ place, face: FACE_SYMBOLS.indexOf(tile.face.symbol) });
    else hiddenAt.set(formerPlace(view, tile, memory.lookedMs), place);
  }
  // A view lists its tiles in no fixed order, and a resumed game must make the same draws.
  inSight.sort((a, b) => a.place - b.place);

  function followed<T extends Sighting>(sightings: readonly T[]): T[] {
    return sightings.flatMap((sighting) => {
      const place = hiddenAt.get(sighting.place);
      return place === undefined ? [] : [{ ...sighting, place }];
    });
  }

  const fresh = shuffled(followed(memory.inSight), random).map((sighting) => ({
    ...sighting,
    fadesMs: nowMs + Math.round(exponential(pace.recallMs, random)),
  }));
  const recalled = [...followed(memory.recalled), ...fresh].filter(({ fadesMs }) => fadesMs > nowMs);
  return { lookedMs: nowMs, inSight, recalled: recalled.slice(-pace.span) };
}

/** A tile whose face is neither seen nor recalled is UNDEALT, which no legal move includes. */
export function believedBoard(memory: Memory, view: BoardView): Board {
  const board = emptyBoard(view.rows, view.cols);
  for (const { cell } of view.walls) board.cells[placeOf(view, cell)] = WALL;
  for (const { cell, frozen } of view.tiles) {
    board.cells[placeOf(view, cell)] = UNDEALT;
    board.frozen[placeOf(view, cell)] = Number(frozen);
  }
  for (const { place, face } of [...memory.recalled, ...memory.inSight]) board.cells[place] = face;
  return board;
}
