// Helpers for tile and wall entities: finding them, changing them, and copying them into a Board for the rules to read.
import { addComponent, addEntity, type EntityId, hasComponent, query, removeComponent } from "bitecs";
import {
  type Board,
  type Cell,
  cellAt,
  emptyBoard,
  FACE_SYMBOLS,
  type Goals,
  isInside,
  type Move,
  type MoveEnds,
  placeOf,
  WALL,
  withGoals,
} from "../rules/index.ts";
import { attach, type World } from "./world.ts";

/** How long a veiled tile still shows its face after it is deselected. */
const GLIMPSE_MS = 900;
/** How long a tile still shows its face after it gets a veil. It is just long enough to see the veil fall. */
const LOWERING_MS = 250;

export function goalsOf(world: World): Goals | undefined {
  return world.components.Goals[world.game];
}

export function boardOf(world: World): Board {
  const { Place, Face, Wall, Frozen } = world.components;
  const board = emptyBoard(world.rows, world.cols);
  for (const tile of query(world, [Face])) board.cells[Place[tile]] = Face[tile];
  for (const tile of query(world, [Frozen])) board.frozen[Place[tile]] = 1;
  for (const wall of query(world, [Wall])) board.cells[Place[wall]] = WALL;
  return withGoals(board, goalsOf(world));
}

/** The tiles in reading order. The order of a query depends on the world's history, so no rule may rely on it. */
export function allTiles(world: World): EntityId[] {
  const { Place, Face } = world.components;
  return [...query(world, [Face])].sort((first, second) => Place[first] - Place[second]);
}

function byPlace(world: World, component: object): EntityId[] {
  const pieces: EntityId[] = [];
  for (const piece of query(world, [component])) pieces[world.components.Place[piece]] = piece;
  return pieces;
}

export const tilesByPlace = (world: World): EntityId[] => byPlace(world, world.components.Face);
export const wallsByPlace = (world: World): EntityId[] => byPlace(world, world.components.Wall);
export const piecesByPlace = (world: World): EntityId[] => byPlace(world, world.components.Place);

export function pairsLeft(world: World): number {
  return query(world, [world.components.Face]).length / 2;
}

/** The tile or wall in a cell. */
export function occupantOf(world: World, cell: Cell): EntityId | undefined {
  const { Place } = world.components;
  const place = placeOf(world, cell);
  return isInside(world, cell) ? query(world, [Place]).find((entity) => Place[entity] === place) : undefined;
}

export function isTile(world: World, entity: EntityId | undefined): entity is EntityId {
  return entity !== undefined && hasComponent(world, entity, world.components.Face);
}

export function cellOf(world: World, entity: EntityId): Cell {
  return cellAt(world, world.components.Place[entity]);
}

/** The index of the tile's picture in a theme, or of its text in the deal's words. */
export function pictureOf(world: World, tile: EntityId): number {
  const { Face, Word } = world.components;
  const hasWord = world.showsWords && hasComponent(world, tile, Word);
  return hasWord ? Word[tile] : world.pictures.indexOf(FACE_SYMBOLS[Face[tile]]);
}

export function picturesAt(world: World, places: readonly number[]): number[] {
  const tileAt = tilesByPlace(world);
  return places.map((place) => pictureOf(world, tileAt[place]));
}

export function selectedTile(world: World): EntityId | undefined {
  return query(world, [world.components.Selected])[0];
}

export function select(world: World, tile: EntityId | undefined): void {
  const { Selected, Veiled, Glimpse } = world.components;
  const previous = selectedTile(world);
  if (previous !== undefined) {
    removeComponent(world, previous, Selected);
    if (hasComponent(world, previous, Veiled)) attach(world, previous, Glimpse, world.nowMs + GLIMPSE_MS);
  }
  if (tile !== undefined) attach(world, tile, Selected, world.nowMs);
}

export function setFrozen(world: World, tile: EntityId, frozen: boolean): void {
  (frozen ? addComponent : removeComponent)(world, tile, world.components.Frozen);
}

export function setVeiled(world: World, tile: EntityId, veiled: boolean): void {
  (veiled ? addComponent : removeComponent)(world, tile, world.components.Veiled);
}

/** Veils a tile with an animation, whereas `setVeiled` does so at once. */
export function lowerVeil(world: World, tile: EntityId): void {
  const { Veiled, Glimpse } = world.components;
  if (!hasComponent(world, tile, Veiled)) attach(world, tile, Glimpse, world.nowMs + LOWERING_MS);
  setVeiled(world, tile, true);
}

/** Holds 1 at each place whose tile is veiled, and 0 elsewhere. */
export function veilsOf(world: World): Uint8Array {
  const veils = new Uint8Array(world.rows * world.cols);
  for (const tile of query(world, [world.components.Veiled])) veils[world.components.Place[tile]] = 1;
  return veils;
}

export function showsFace(world: World, tile: EntityId): boolean {
  const { Veiled, Selected, Glimpse } = world.components;
  return (
    !hasComponent(world, tile, Veiled) || hasComponent(world, tile, Selected) || hasComponent(world, tile, Glimpse)
  );
}

export function spawnTile(world: World, place: number, face: number): EntityId {
  const { Place, Face } = world.components;
  const tile = addEntity(world);
  attach(world, tile, Place, place);
  attach(world, tile, Face, face);
  return tile;
}

export function spawnWall(world: World, place: number): EntityId {
  const wall = addEntity(world);
  attach(world, wall, world.components.Place, place);
  addComponent(world, wall, world.components.Wall);
  return wall;
}

/** Whether tiles are left without a move, in a game where only an undo can help. */
export function isStuck(world: World): boolean {
  return (
    !world.rules.rescuesDeadBoards && pairsLeft(world) > 0 && world.ruleset.legalMoves(boardOf(world), 1).length === 0
  );
}

/** Whether two cells hold two different tiles with one face. */
export function isPair(world: World, { from, to }: { from: Cell; to: Cell }): boolean {
  const { Face } = world.components;
  const [first, second] = [occupantOf(world, from), occupantOf(world, to)];
  return isTile(world, first) && isTile(world, second) && first !== second && Face[first] === Face[second];
}

/**
 * The legal move of two tiles that ends in this drag, or has none, if there is such a move. A tile that is let go in
 * its own cell has not been dragged.
 */
export function moveAlong(world: World, { from, to, draggedTo = from }: MoveEnds): Move | undefined {
  const [first, second, end] = [from, to, draggedTo].map((cell) => (isInside(world, cell) ? placeOf(world, cell) : -1));
  const moves = world.ruleset.moveFinder(boardOf(world)).between(first, second);
  return moves.find((move) => move[0] === first && (move.draggedTo ?? first) === end);
}
