// Deals a board from a seed: it chooses faces for the undealt tiles of a shape, and then arranges them.
import { arrangeAroundPainted } from "#extra/rules/deal-mixed.ts";
import { arrange } from "./arrange.ts";
import { type Board, copyBoard, FACE_SYMBOLS, facesOn, placesByFace, UNDEALT } from "./board.ts";
import { parseBoard, withIce } from "./board-text.ts";
import { finish, type Job } from "./job.ts";
import { linkRuleset } from "./link/ruleset.ts";
import { inCells, type MoveInCells, settle } from "./move.ts";
import { InputError, oneOf, wholeNumber } from "./problem.ts";
import { createRandom, pick, type Random, shuffled } from "./random.ts";
import type { Ruleset } from "./ruleset.ts";
import { SHIFT_NAMES } from "./shifts.ts";
import { decide } from "./solver.ts";

/**
 * `shape` is board text, `kinds` is the number of different faces to deal, and `ice` is a map of the shape's size. With
 * `clearable`, the tiles round painted faces are arranged without waiting for a proof that a random deal is stuck.
 */
export type DealOptions = { shape: string; kinds: number; shift: string; seed: string; ice?: string; clearable?: true };

/**
 * The cells of each move in the solution are where its tiles stand when that move is made. The solution is empty if
 * the shape came with faces of its own. If the dealer arranged the other tiles round those, `proof` holds its moves.
 */
export type Deal = { board: Board; solution: MoveInCells[]; proof?: MoveInCells[] };

/** One game can show this many different faces, because that is how many pictures a theme has. */
export const MAX_GAME_FACES = 40;

export function undealtPairs(shape: Board): number {
  return placesByFace(shape)[UNDEALT].length / 2;
}

export function checkKinds(shape: Board, kinds: number): void {
  const pairs = undealtPairs(shape);
  if (pairs === 0) return;
  wholeNumber("kinds", String(kinds), 1, FACE_SYMBOLS.length);
  if (kinds > pairs) throw new InputError({ code: "moreFacesThanPairs", kinds, pairs });
}

/**
 * Chooses faces that the shape does not use yet. Once a theme has no pictures left, it reuses the shape's own faces.
 */
export function chooseKinds(given: readonly number[], kinds: number): number[] {
  const unused = [...FACE_SYMBOLS].map((_, face) => face).filter((face) => !given.includes(face));
  const room = Math.max(0, Math.max(MAX_GAME_FACES, kinds) - given.length);
  return [...unused.slice(0, room), ...given].slice(0, kinds);
}

/** Deals one pair of each face, and gives the remaining pairs random faces. */
export function fillFaces(shape: Board, kinds: number, random: Random): Board {
  const places = shuffled(placesByFace(shape)[UNDEALT], random);
  const faces = chooseKinds(facesOn(shape), kinds);
  const board = copyBoard(shape);
  for (let pair = 0; pair < places.length / 2; pair++) {
    const face = faces[pair] ?? pick(faces, random);
    board.cells[places[pair * 2]] = face;
    board.cells[places[pair * 2 + 1]] = face;
  }
  return board;
}

export function* dealing(options: DealOptions, ruleset: Ruleset = linkRuleset): Job<Deal> {
  const shift = oneOf("shift", options.shift, SHIFT_NAMES);
  const shape = settle(withIce(parseBoard(options.shape), options.ice ?? ""), shift);
  checkKinds(shape, options.kinds);
  const random = createRandom(options.seed);
  const filled = fillFaces(shape, options.kinds, random);
  if (facesOn(shape).length > 0) {
    // Shared links depend on the faces as they were laid at random, so those stay unless they are proved stuck.
    const again =
      undealtPairs(shape) > 0 && (options.clearable || (yield* decide(filled, shift, ruleset)).kind === "stuck");
    if (!again) return { board: filled, solution: [] };
    const { board, solution } = yield* arrangeAroundPainted(shape, filled, shift, random, ruleset);
    return { board, solution: [], proof: solution.map((move) => inCells(board, move)) };
  }
  const { board, solution } = yield* arrange(filled, shift, random, ruleset);
  return { board, solution: solution.map((move) => inCells(board, move)) };
}

export function deal(options: DealOptions): Deal {
  return finish(dealing(options));
}
