// Puts a board's faces into an order that can be cleared. Deals and reshuffles both use it.
//
// It shuffles the faces uniformly, plays random legal moves, and swaps two faces only when play is stuck. It would be
// simpler to play blank tiles and label each pair afterwards, but that puts 2 to 4 times too many equal tiles side by
// side. Every random draw picks from a list in tile order, so that a faster search can't change a seed's board.
import { type Board, copyBoard, EMPTY, hasTile, neighbours, tilePlaces } from "./board.ts";
import type { Job } from "./job.ts";
import { linkRuleset } from "./link/ruleset.ts";
import type { Move } from "./move.ts";
import { inRandomOrder, pick, type Random, shuffled } from "./random.ts";
import type { MoveFinder, Ruleset } from "./ruleset.ts";
import type { Shift } from "./shifts.ts";

export type Arrangement = Readonly<{
  board: Board;
  /** The places in each move are where its tiles stand when that move is made. */
  solution: readonly Move[];
}>;

type Tile = {
  /** Where the tile lies in the finished arrangement. */
  readonly home: number;
  /** Where it has slid to in the game that the dealer is playing. */
  place: number;
  face: number;
  /** The remaining tiles of its region, itself included. No other tile can ever be its partner. */
  readonly region: Tile[];
};

/** `stranded` holds the homes of the tiles that only a free link could remove. */
type Attempt = Arrangement & { stranded: readonly number[]; couldImprove: boolean };

/**
 * Walls can make every attempt fail, so the attempts are limited. Their number times the number of tiles stays near
 * this figure, which gives a small board many attempts and a large one few.
 */
const TILES_PER_ARRANGEMENT = 12_000;
const MOST_TRIES = 300;

/**
 * Picks a random move, whatever the faces. It takes one of the `starters` and one of that tile's `candidates`, and the
 * two must pass `accepts`. Returns null if there is no such move.
 */
function pickMove(
  board: Board,
  finder: MoveFinder,
  starters: Tile[],
  random: Random,
  candidates: (first: Tile) => readonly Tile[],
  accepts?: (first: Tile, second: Tile) => boolean,
): Move | null {
  for (const first of inRandomOrder(starters, random)) {
    if (board.frozen[first.place]) continue;
    const moves: Move[] = [];
    for (const second of candidates(first)) {
      if (second === first || board.frozen[second.place]) continue;
      const found = finder.between(first.place, second.place);
      if (found.length === 0 || (accepts && !accepts(first, second))) continue;
      for (const move of found) moves.push(move);
    }
    if (moves.length > 0) return pick(moves, random);
  }
  return null;
}

function remove(tile: Tile, list: Tile[]): void {
  list.splice(list.indexOf(tile), 1);
}

/** Keeps each list in `byFace` in the order of the tiles' homes, which the random draws depend on. */
function setFace(tile: Tile, face: number, byFace: Tile[][]): void {
  remove(tile, byFace[tile.face]);
  tile.face = face;
  byFace[face].splice(byFace[face].findLastIndex((other) => other.home < tile.home) + 1, 0, tile);
}

function pickSameFace(tile: Tile, byFace: Tile[][], random: Random): Tile {
  return pick(
    byFace[tile.face].filter((other) => other !== tile),
    random,
  );
}

/** Gives the second tile the first one's face, by swapping faces with another tile that has it. */
function matchFaces([first, second]: [Tile, Tile], byFace: Tile[][], random: Random): void {
  if (first.face === second.face) return;
  setFace(pickSameFace(first, byFace, random), second.face, byFace);
  setFace(second, first.face, byFace);
}

/** A new face for each of the homes. */
function shuffledFaces({ cells }: Board, homes: number[], random: Random, { isPinned }: Ruleset): number[] {
  const faces = homes.map((home) => cells[home]);
  const unpinned = faces.filter((face) => !isPinned?.(face));
  const drawn = shuffled(unpinned, random).values();
  return faces.map((face) => (isPinned?.(face) ? face : (drawn.next().value ?? face)));
}

/** Shuffles the faces and plays the board to its end once. */
function* attempt(
  start: Board,
  shift: Shift,
  random: Random,
  priorityHomes: ReadonlySet<number>,
  ruleset: Ruleset,
): Job<Attempt> {
  const homes = tilePlaces(start);
  const faces = shuffledFaces(start, homes, random, ruleset);
  const regionAt = ruleset.regions(start);
  const regions: Tile[][] = [];
  const tiles = homes.map((home, index): Tile => {
    regions[regionAt[home]] ??= [];
    return { home, place: home, face: faces[index], region: regions[regionAt[home]] };
  });
  const byFace: Tile[][] = [];
  const byPlace = new Array<Tile>(start.cells.length);
  for (const tile of tiles) {
    tile.region.push(tile);
    byFace[tile.face] ??= [];
    byFace[tile.face].push(tile);
    byPlace[tile.place] = tile;
  }
  // A region with an odd number of tiles is left with one unpaired tile, however the faces are arranged.
  const unavoidable = regions.filter((region) => region.length % 2 === 1).length;
  const starters = [...tiles];
  const arranged = copyBoard(start);
  const finder = ruleset.moveFinder(start);
  const solution: Move[] = [];
  const stranded: number[] = [];
  const sameFace = (first: Tile): Tile[] => byFace[first.face];
  const inRegion = (first: Tile): Tile[] => first.region;
  const apart = (first: Tile, second: Tile): boolean => !neighbours(start, first.home).includes(second.home);

  // `board` only tracks which cells are occupied. Its faces are out of date, and the current ones are in `tiles`.
  for (let board = start; tiles.length > 0; ) {
    const priorityTiles = priorityHomes.size > 0 ? tiles.filter((tile) => priorityHomes.has(tile.home)) : [];
    // Tiles that the last attempt stranded go first, and then equal tiles. Failing those, the faces are swapped to
    // make a pair, if possible of two tiles that are not neighbours.
    const legal =
      pickMove(board, finder, priorityTiles, random, inRegion) ??
      pickMove(board, finder, starters, random, sameFace) ??
      pickMove(board, finder, starters, random, inRegion, apart) ??
      pickMove(board, finder, starters, random, inRegion);
    const move: Move = legal ?? [tiles[0].place, pickSameFace(tiles[0], byFace, random).place];
    const pair: [Tile, Tile] = [byPlace[move[0]], byPlace[move[1]]];
    matchFaces(pair, byFace, random);
    for (const tile of pair) {
      arranged.cells[tile.home] = tile.face;
      if (!legal) stranded.push(tile.home);
      for (const list of [tiles, starters, tile.region, byFace[tile.face]]) remove(tile, list);
    }
    solution.push(move);
    const plan = (ruleset.planBlind ?? ruleset.plan)(board, move, shift);
    const before = board;
    board = plan.board;
    const slid: Tile[] = [];
    for (const { place } of pair) finder.update(board, place);
    for (const [to, from] of plan.origins) {
      if (before.cells[to] === EMPTY) finder.update(board, to);
      if (board.cells[from] === EMPTY) finder.update(board, from);
      // A lantern slides too.
      if (!hasTile(before, from)) continue;
      byPlace[from].place = to;
      slid.push(byPlace[from]);
    }
    for (const place of plan.departed ?? []) finder.update(board, place);
    for (const tile of slid) byPlace[tile.place] = tile;
    yield 1 - tiles.length / homes.length;
  }
  return { board: arranged, solution, stranded, couldImprove: stranded.length > unavoidable };
}

/**
 * Rearranges the faces among the tiles of a board that has finished sliding. The ice stays where it is. If no attempt
 * can be cleared, it returns the one that needs the fewest free links, which has a move if any arrangement has one.
 */
export function* arrange(board: Board, shift: Shift, random: Random, ruleset: Ruleset = linkRuleset): Job<Attempt> {
  const tries = Math.min(MOST_TRIES, Math.ceil(TILES_PER_ARRANGEMENT / tilePlaces(board).length));
  const priorityHomes = new Set<number>();
  let latest = yield* attempt(board, shift, random, priorityHomes, ruleset);
  let best = latest;
  for (let tried = 1; tried < tries && best.couldImprove; tried++) {
    // The next attempt removes the stranded tiles as early as it can. The list is emptied on every fourth attempt,
    // because keeping it could make every attempt fail in the same way.
    if (tried % 4 === 0) priorityHomes.clear();
    for (const home of latest.stranded) priorityHomes.add(home);
    latest = yield* attempt(board, shift, random, priorityHomes, ruleset);
    if (latest.stranded.length < best.stranded.length) best = latest;
  }
  return best;
}
