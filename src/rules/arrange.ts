// Puts a board's faces into an order that can be cleared, for deals and reshuffles alike.
//
// It shuffles uniformly, plays random legal moves, and swaps two faces only when play is stuck. Labelling
// pairs after playing blank tiles would be simpler, but puts 2 to 4 times too many equal tiles side by side.
// Every random draw picks from a list in tile order, so that a faster search can't change a seed's board.
import { type Board, copyBoard, EMPTY, neighbours, type Pair, tilePlaces } from "./board.ts";
import type { Job } from "./job.ts";
import { canLink, rescan, type Sight, sightLines } from "./moves.ts";
import { planMove } from "./play.ts";
import { inRandomOrder, pick, type Random, shuffled } from "./random.ts";
import { roomsOf } from "./rooms.ts";
import type { Shift } from "./shifts.ts";

export type Arrangement = Readonly<{
  board: Board;
  /** Each pair's places are where its tiles stand at that move. */
  solution: readonly Pair[];
}>;

/** `home` is where the tile lies in the arrangement, `place` where it has slid to, `room` all it could ever link. */
type Tile = { readonly home: number; place: number; face: number; readonly room: Tile[] };

/** `stranded` holds the homes of the tiles that only a free link could remove. */
type Attempt = Arrangement & { stranded: readonly number[]; couldImprove: boolean };

/** Walls can defeat every try. A small board gets many, a large one few: tries × tiles stays near this. */
const TILES_PER_ARRANGEMENT = 12_000;
const MOST_TRIES = 300;

/** Two tiles that link, the second from among the first one's `candidates` and passing the test; or null. */
function findPair(
  board: Board,
  sight: Sight,
  starters: Tile[],
  random: Random,
  candidates: (first: Tile) => readonly Tile[],
  accepts?: (first: Tile, second: Tile) => boolean,
): [Tile, Tile] | null {
  for (const first of inRandomOrder(starters, random)) {
    if (board.frozen[first.place]) continue;
    const partners: Tile[] = [];
    for (const second of candidates(first)) {
      if (second === first || board.frozen[second.place] || !canLink(sight, first.place, second.place)) continue;
      if (!accepts || accepts(first, second)) partners.push(second);
    }
    if (partners.length > 0) return [first, pick(partners, random)];
  }
  return null;
}

function remove(tile: Tile, list: Tile[]): void {
  list.splice(list.indexOf(tile), 1);
}

function relabel(tile: Tile, face: number, byFace: Tile[][]): void {
  remove(tile, byFace[tile.face]);
  tile.face = face;
  byFace[face].splice(byFace[face].findLastIndex((other) => other.home < tile.home) + 1, 0, tile);
}

function otherAlike(tile: Tile, byFace: Tile[][], random: Random): Tile {
  return pick(
    byFace[tile.face].filter((other) => other !== tile),
    random,
  );
}

/** Gives the second tile the first one's face, by a swap with a tile that has it. */
function matchFaces([first, second]: [Tile, Tile], byFace: Tile[][], random: Random): void {
  if (first.face === second.face) return;
  relabel(otherAlike(first, byFace, random), second.face, byFace);
  relabel(second, first.face, byFace);
}

function* attempt(start: Board, shift: Shift, random: Random, urgent: ReadonlySet<number>): Job<Attempt> {
  const homes = tilePlaces(start);
  const faces = shuffled(
    homes.map((home) => start.cells[home]),
    random,
  );
  const roomAt = roomsOf(start);
  const rooms: Tile[][] = [];
  const tiles = homes.map((home, index): Tile => {
    rooms[roomAt[home]] ??= [];
    return { home, place: home, face: faces[index], room: rooms[roomAt[home]] };
  });
  const byFace: Tile[][] = [];
  const byPlace = new Array<Tile>(start.cells.length);
  for (const tile of tiles) {
    tile.room.push(tile);
    byFace[tile.face] ??= [];
    byFace[tile.face].push(tile);
    byPlace[tile.place] = tile;
  }
  // A room with an odd count strands a tile in every arrangement.
  const unavoidable = rooms.filter((room) => room.length % 2 === 1).length;
  const starters = [...tiles];
  const arranged = copyBoard(start);
  const sight = sightLines(start);
  const solution: Pair[] = [];
  const stranded: number[] = [];
  const alike = (first: Tile): Tile[] => byFace[first.face];
  const inRoom = (first: Tile): Tile[] => first.room;
  const apart = (first: Tile, second: Tile): boolean => !neighbours(start, first.home).includes(second.home);

  // Only the outline of `board` matters: the faces in play are the tiles' own.
  for (let board = start; tiles.length > 0; ) {
    const overdue = urgent.size > 0 ? tiles.filter((tile) => urgent.has(tile.home)) : [];
    const linked =
      findPair(board, sight, overdue, random, inRoom) ??
      findPair(board, sight, starters, random, alike) ??
      findPair(board, sight, starters, random, inRoom, apart) ??
      findPair(board, sight, starters, random, inRoom);
    const pair: [Tile, Tile] = linked ?? [tiles[0], otherAlike(tiles[0], byFace, random)];
    matchFaces(pair, byFace, random);
    for (const tile of pair) {
      arranged.cells[tile.home] = tile.face;
      if (!linked) stranded.push(tile.home);
      for (const list of [tiles, starters, tile.room, byFace[tile.face]]) remove(tile, list);
    }
    const move: Pair = [pair[0].place, pair[1].place];
    solution.push(move);
    const plan = planMove(board, move, shift);
    const before = board;
    board = plan.board;
    const slid: Tile[] = [];
    for (const place of move) rescan(sight, board, place);
    for (const [to, from] of plan.origins) {
      byPlace[from].place = to;
      slid.push(byPlace[from]);
      if (before.cells[to] === EMPTY) rescan(sight, board, to);
      if (board.cells[from] === EMPTY) rescan(sight, board, from);
    }
    for (const tile of slid) byPlace[tile.place] = tile;
    yield 1 - tiles.length / homes.length;
  }
  return { board: arranged, solution, stranded, couldImprove: stranded.length > unavoidable };
}

/**
 * Rearranges the faces of a settled board among its tiles; ice stays where it is. Where every try fails,
 * it returns the one that needs the fewest free links, which still has a move if any arrangement has.
 */
export function* arrange(board: Board, shift: Shift, random: Random): Job<Arrangement> {
  const tries = Math.min(MOST_TRIES, Math.ceil(TILES_PER_ARRANGEMENT / tilePlaces(board).length));
  const urgent = new Set<number>();
  let latest = yield* attempt(board, shift, random, urgent);
  let best = latest;
  for (let tried = 1; tried < tries && best.couldImprove; tried++) {
    // Tiles that were left stranded go as early as they can next time. The list is dropped now and
    // then, since it may lead every try down the same road.
    if (tried % 4 === 0) urgent.clear();
    for (const home of latest.stranded) urgent.add(home);
    latest = yield* attempt(board, shift, random, urgent);
    if (latest.stranded.length < best.stranded.length) best = latest;
  }
  return best;
}
