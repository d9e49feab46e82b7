// The bot's memory of faces that are now hidden, and the board as the bot believes it to be.
import type { Memory, Sighting } from "../model/bot.ts";
import type { BoardView, TileView } from "../model/view.ts";
import {
  type Board,
  emptyBoard,
  FACE_SYMBOLS,
  placeOf,
  type Random,
  shuffled,
  UNDEALT,
  WALL,
  withGoals,
} from "../rules/index.ts";
import { exponential } from "./distributions.ts";
import type { Pace } from "./paces.ts";

export const EMPTY_MEMORY: Memory = { lookedMs: 0, inSight: [], recalled: [] };

/** Where a tile stood at `sinceMs`. The bot can follow a slide, but after any other movement it loses track (null). */
function formerPlace(view: BoardView, tile: TileView, sinceMs: number): number | null {
  let place = placeOf(view, tile.cell);
  for (const movement of tile.movements) {
    if (movement.startMs <= sinceMs) continue;
    if (movement.kind !== "slide") return null;
    place += movement.rows * view.cols + movement.cols;
  }
  return place;
}

export function updateMemory(memory: Memory, view: BoardView, nowMs: number, pace: Pace, random: Random): Memory {
  const inSight: Sighting[] = [];
  const hiddenAt = new Map<number | null, number>();
  for (const tile of view.tiles) {
    const place = placeOf(view, tile.cell);
    if (tile.face) inSight.push({ place, face: FACE_SYMBOLS.indexOf(tile.face.symbol) });
    else hiddenAt.set(formerPlace(view, tile, memory.lookedMs), place);
  }
  // The draws below depend on this order, and a resumed game must make the same draws.
  inSight.sort((a, b) => a.place - b.place);

  /** Keeps the sightings of tiles that are face down now, and moves each to the place where its tile is now. */
  function nowHidden<T extends Sighting>(sightings: readonly T[]): T[] {
    return sightings.flatMap((sighting) => {
      const place = hiddenAt.get(sighting.place);
      return place === undefined ? [] : [{ ...sighting, place }];
    });
  }

  const fresh = shuffled(nowHidden(memory.inSight), random).map((sighting) => ({
    ...sighting,
    fadesMs: nowMs + Math.round(exponential(pace.recallMs, random)),
  }));
  const recalled = [...nowHidden(memory.recalled), ...fresh].filter(({ fadesMs }) => fadesMs > nowMs);
  return { lookedMs: nowMs, inSight, recalled: recalled.slice(-pace.memorySize) };
}

/** A tile whose face the bot neither sees nor remembers is UNDEALT, so it is part of no legal move. */
export function believedBoard(memory: Memory, view: BoardView): Board {
  const board = emptyBoard(view.rows, view.cols);
  for (const { cell } of view.walls) board.cells[placeOf(view, cell)] = WALL;
  for (const { cell, frozen } of view.tiles) {
    board.cells[placeOf(view, cell)] = UNDEALT;
    board.frozen[placeOf(view, cell)] = Number(frozen);
  }
  for (const { place, face } of [...memory.recalled, ...memory.inSight]) board.cells[place] = face;
  return withGoals(board, view.goals);
}
