// A world to plain data and back. A new game, a loaded game and an undo all come in through here.
import { query, removeEntity } from "bitecs";
import type { Setup } from "../model/game.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { type Board, cellAt, formatBoard, formatIce, hasTile, parseGrid, WALL, withIce } from "../rules/index.ts";
import { addLeg, dropExplanations } from "./effects.ts";
import { showHint, shownHint } from "./systems/hint.ts";
import { standingSystem } from "./systems/outcome.ts";
import {
  boardOf,
  cellOf,
  isTile,
  occupantOf,
  select,
  selectedTile,
  setFrozen,
  spawnTile,
  spawnWall,
  tilesByPlace,
} from "./tiles.ts";
import { attach, createEmptyWorld, type World } from "./world.ts";

/** From the first tile of a deal setting off to the last. */
const CASCADE_MS = 520;

export function snapshotOf(world: World): Snapshot {
  const { Clock, Combo, Tally, Stock, Status } = world.components;
  const board = boardOf(world);
  const selected = selectedTile(world);
  return {
    nowMs: world.nowMs,
    board: formatBoard(board),
    ice: formatIce(board),
    selected: selected === undefined ? null : cellOf(world, selected),
    hint: shownHint(world),
    clock: { ...Clock[world.game] },
    combo: { ...Combo[world.game] },
    tally: { ...Tally[world.game] },
    stock: { ...Stock[world.game] },
    status: { ...Status[world.game] },
  };
}

/** Keeps the tiles that are already right, so that only the difference is seen to change. */
function layTiles(world: World, board: Board, animated: boolean): void {
  const tileAt = tilesByPlace(world);
  for (const wall of [...query(world, [world.components.Wall])]) removeEntity(world, wall);
  board.cells.forEach((value, place) => {
    const present = tileAt.at(place);
    const kept = present !== undefined && world.components.Face[present] === value;
    if (present !== undefined && !kept) removeEntity(world, present);
    if (value === WALL) spawnWall(world, place);
    if (!hasTile(board, place)) return;
    const tile = kept ? present : spawnTile(world, place, value);
    setFrozen(world, tile, board.frozen[place] === 1);
    if (animated && !kept) addLeg(world, tile, "return", place);
  });
}

export function restore(world: World, snapshot: Snapshot, animated: boolean): void {
  const { Clock, Combo, Tally, Stock, Status } = world.components;
  world.nowMs = snapshot.nowMs;
  attach(world, world.game, Clock, { ...snapshot.clock });
  attach(world, world.game, Combo, { ...snapshot.combo });
  attach(world, world.game, Tally, { ...snapshot.tally });
  attach(world, world.game, Stock, { ...snapshot.stock });
  attach(world, world.game, Status, { ...snapshot.status });
  layTiles(world, withIce(parseGrid(snapshot.board), snapshot.ice), animated);
  const selected = snapshot.selected ? occupantOf(world, snapshot.selected) : undefined;
  select(world, isTile(world, selected) ? selected : undefined);
  dropExplanations(world, ["hint", "refusal"]);
  if (snapshot.hint) showHint(world, snapshot.hint);
  standingSystem(world);
}

export function loadWorld(setup: Setup, snapshot: Snapshot): World {
  const world = createEmptyWorld(setup);
  restore(world, snapshot, false);
  return world;
}

export function dealWorld(setup: Setup): World {
  const world = loadWorld(setup, {
    nowMs: 0,
    board: setup.board,
    ice: setup.ice,
    selected: null,
    hint: null,
    clock: { started: false, leftMs: setup.rules.timeLimitMs, playedMs: 0, holdMs: 0 },
    combo: { count: 0, best: 0, leftMs: 0, relaxed: false },
    tally: { score: 0, itemsUsed: 0, relaxed: false },
    stock: setup.rules.stock,
    status: { outcome: "playing", revision: 0, awaiting: "nothing", freeLink: false },
  });
  tilesByPlace(world).forEach((tile, place) => {
    const { row, col } = cellAt(world, place);
    addLeg(world, tile, "deal", place, (CASCADE_MS * (row + col)) / Math.max(12, world.rows + world.cols));
  });
  return world;
}
