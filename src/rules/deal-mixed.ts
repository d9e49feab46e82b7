// Deals the undealt tiles of a shape that has painted faces too, so that the board can be cleared.
import { type Arrangement, arrange } from "./arrange.ts";
import { type Board, copyBoard, facesOn, placesByFace, UNDEALT } from "./board.ts";
import type { Job } from "./job.ts";
import type { Move } from "./move.ts";
import { type Random, shuffled } from "./random.ts";
import type { MoveFinder, Ruleset } from "./ruleset.ts";
import type { Shift } from "./shifts.ts";
import { decide } from "./solver.ts";

/** Under this ruleset the dealer leaves the painted faces where they are, and pairs each only with its like. */
function pinning(painted: readonly number[], ruleset: Ruleset): Ruleset {
  const isPinned = (face: number): boolean => painted.includes(face);
  function moveFinder(start: Board): MoveFinder {
    const finder = ruleset.moveFinder(start);
    let { cells } = start;
    const canPair = (one: number, other: number): boolean => one === other || !(isPinned(one) || isPinned(other));
    return {
      between: (first, second) => (canPair(cells[first], cells[second]) ? finder.between(first, second) : []),
      turns: (move) => finder.turns(move),
      safeMove: () => null,
      update(board, place): void {
        ({ cells } = board);
        finder.update(board, place);
      },
    };
  }
  return { ...ruleset, isPinned, moveFinder };
}

/** Gives each pair of undealt tiles that the solution removes one of the `faces`. */
function labelled(shape: Board, solution: readonly Move[], faces: number[], shift: Shift, ruleset: Ruleset): Board {
  const dealt = copyBoard(shape);
  let board = shape;
  let homes = [...shape.cells.keys()];
  for (const move of solution) {
    const face = board.cells[move[0]] === UNDEALT ? faces.pop() : undefined;
    if (face !== undefined) for (const place of move) dealt.cells[homes[place]] = face;
    const plan = ruleset.plan(board, move, shift);
    homes = homes.map((_, place, before) => before[plan.origins.get(place) ?? place]);
    ({ board } = plan);
  }
  return dealt;
}

/**
 * `filled` is the shape with its faces laid at random. If no arrangement is found that can be cleared, it is returned
 * with an empty solution. Every budget here counts steps, so each machine deals the same board.
 */
export function* arrangeAroundPainted(
  shape: Board,
  filled: Board,
  shift: Shift,
  random: Random,
  ruleset: Ruleset,
): Job<Arrangement> {
  const arranged = yield* arrange(filled, shift, random, pinning(facesOn(shape), ruleset));
  if (arranged.stranded.length === 0) return arranged;

  // The dealer plays at random, and so fails where the painted tiles must go in one order. The solver finds that order,
  // with all undealt tiles as one face. It comes second because it lays more equal tiles side by side.
  const blank = yield* decide(shape, shift, ruleset);
  if (blank.kind !== "clearable") return { board: filled, solution: [] };
  const faces = placesByFace(shape)[UNDEALT].map((place) => filled.cells[place]);
  const oneForEachPair = faces.sort((one, other) => one - other).filter((_, index) => index % 2 === 0);
  return {
    board: labelled(shape, blank.moves, shuffled(oneForEachPair, random), shift, ruleset),
    solution: blank.moves,
  };
}
