// Replaces a world's tiles and walls with those of a given board.
import { removeEntity } from "bitecs";
import type { Snapshot } from "../model/snapshot.ts";
import { cellAt, hasTile, markedPlaces, parseGrid, WALL, withIce } from "../rules/index.ts";
import { addMovement } from "./effects.ts";
import { setFrozen, setVeiled, spawnTile, spawnWall, tilesByPlace, wallsByPlace } from "./tiles.ts";
import { attach, type World } from "./world.ts";

/** In a deal, the last tile starts to move at most this long after the first. */
const DEAL_STAGGER_MS = 520;

/**
 * Walls and tiles that are already in the right place are kept, so only the new ones play the `entrance`
 * animation.
 */
export function loadBoard(
  world: World,
  maps: Pick<Snapshot, "board" | "ice" | "veils" | "wordOrder">,
  entrance: "deal" | "return" | null,
): void {
  const board = withIce(parseGrid(maps.board), maps.ice);
  const veiled = new Set(markedPlaces(board, maps.veils));
  const tileAt = tilesByPlace(world);
  const wallAt = wallsByPlace(world);
  const words = maps.wordOrder?.values();
  board.cells.forEach((value, place) => {
    const { row, col } = cellAt(world, place);
    const delayMs = entrance === "deal" ? (DEAL_STAGGER_MS * (row + col)) / Math.max(12, world.rows + world.cols) : 0;
    const present = tileAt.at(place);
    const kept = present !== undefined && world.components.Face[present] === value;
    if (present !== undefined && !kept) removeEntity(world, present);
    const oldWall = wallAt.at(place);
    if (oldWall !== undefined && value !== WALL) removeEntity(world, oldWall);
    if (oldWall === undefined && value === WALL) {
      const wall = spawnWall(world, place);
      if (entrance === "deal") addMovement(world, wall, entrance, place, delayMs);
    }
    if (!hasTile(board, place)) return;
    const tile = kept ? present : spawnTile(world, place, value);
    if (words) attach(world, tile, world.components.Word, words.next().value ?? 0);
    setFrozen(world, tile, board.frozen[place] === 1);
    setVeiled(world, tile, veiled.has(place));
    if (entrance && !kept) addMovement(world, tile, entrance, place, delayMs);
  });
}
