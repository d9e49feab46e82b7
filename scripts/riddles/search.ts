// Finds faces for a design, by swapping them until random play clears the board as seldom as is wanted.
import type { Board, Random, Shift } from "../../src/rules/index.ts";
import { copyBoard, linkRuleset, pick, shuffled, tilePlaces } from "../../src/rules/index.ts";
import { type Odds, oddsOf } from "./chance.ts";

type Range = Readonly<{ least: number; most: number }>;

export type Wanted = Readonly<Record<keyof Odds, Range>>;

/** Places that always hold the same face. */
type Group = readonly number[];

const SWAPS_PER_TRY = 800;
const SYMMETRIC_TRIES = 2;
const FREE_TRIES = 5;
/** One swap in this many is kept although it is somewhat worse, which gets the search out of a hollow. */
const SIDESTEP = { oneIn: 4, distance: 0.25 } as const;
/** A board with more legal moves than this, on average, is too loose to be worth working out. */
const WIDEST_CHOICE = 3;
/** Farther than any board that can be cleared. */
const UNUSABLE = 100;

/** The mean number of legal moves along one game. It is far quicker to work out than the odds. */
function meanChoice(start: Board, shift: Shift): number {
  let [total, turns] = [0, 0];
  for (let board = start, moves = linkRuleset.legalMoves(board); moves.length > 0; turns++) {
    total += moves.length;
    board = linkRuleset.plan(board, moves[0], shift).board;
    moves = linkRuleset.legalMoves(board);
  }
  return total / turns;
}

/** The logarithm of the factor by which a value lies outside a range, or 0 inside it. */
function outside(value: number, { least, most }: Range): number {
  return Math.log(Math.max(1, value / most, least / value));
}

/** 0 for a board that is as wanted. */
function distanceOf(board: Board, shift: Shift, wanted: Wanted): number {
  // A riddle starts with a choice.
  if (linkRuleset.legalMoves(board).length < 2) return Infinity;
  const choice = meanChoice(board, shift);
  const odds = choice <= WIDEST_CHOICE ? oddsOf(board, shift, wanted.positions.most) : null;
  if (!odds) return UNUSABLE + choice;
  if (odds.chance === 0) return UNUSABLE;
  return outside(odds.chance, wanted.chance) + outside(odds.positions, wanted.positions);
}

/**
 * Most faces go on four tiles, which can pair off in three ways. Where tiles slide, the order matters even for a lone
 * pair, so there are more of those.
 */
function withFaces(shape: Board, shift: Shift, groups: readonly Group[], firstFace: number, random: Random): Board {
  const board = copyBoard(shape);
  const places = shuffled(groups, random).flat();
  const pairs = places.length / 2;
  const kinds = shift === "none" ? Math.floor(pairs / 2) + 1 : Math.ceil((2 * pairs) / 3);
  for (const [index, place] of places.entries()) board.cells[place] = firstFace + (Math.floor(index / 2) % kinds);
  return board;
}

function swapped(board: Board, one: Group, other: Group): Board {
  const next = copyBoard(board);
  for (const place of one) next.cells[place] = board.cells[other[0]];
  for (const place of other) next.cells[place] = board.cells[one[0]];
  return next;
}

/** The groups for each try. Where the shape looks the same after a half turn, the first tries make the faces do so too. */
function groupings(shape: Board): Group[][] {
  const places = tilePlaces(shape);
  const opposite = (place: number): number => shape.cells.length - 1 - place;
  const symmetric = shape.cells.every((cell, place) => cell === shape.cells[opposite(place)]);
  const pairs = places.filter((place) => place < opposite(place)).map((place) => [place, opposite(place)]);
  const singles = places.map((place) => [place]);
  return [...Array(symmetric ? SYMMETRIC_TRIES : 0).fill(pairs), ...Array(FREE_TRIES).fill(singles)];
}

/** Returns null if no try succeeds. The faces count up from `firstFace`. */
export function findFaces(shape: Board, shift: Shift, wanted: Wanted, firstFace: number, random: Random): Board | null {
  for (const groups of groupings(shape)) {
    let board = withFaces(shape, shift, groups, firstFace, random);
    let distance = distanceOf(board, shift, wanted);
    for (let swaps = 0; swaps < SWAPS_PER_TRY && distance > 0; swaps++) {
      const [one, other] = [pick(groups, random), pick(groups, random)];
      if (board.cells[one[0]] === board.cells[other[0]]) continue;
      const next = swapped(board, one, other);
      const nextDistance = distanceOf(next, shift, wanted);
      const allowance = random(SIDESTEP.oneIn) === 0 ? SIDESTEP.distance : 0;
      if (nextDistance <= distance + allowance) [board, distance] = [next, nextDistance];
    }
    if (distance === 0) return board;
  }
  return null;
}
