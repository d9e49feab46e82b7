// Decides whether a deal can be cleared without a reshuffle or a free link.
import { type DealOptions, dealing } from "./deal.ts";
import type { Job } from "./job.ts";
import { linkRuleset } from "./link/ruleset.ts";
import { inPlaces, sameMove } from "./move.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Shift } from "./shifts.ts";
import { decide, type Verdict } from "./solver.ts";

export function* judging(
  options: DealOptions & { shift: Shift },
  ruleset: Ruleset = linkRuleset,
): Job<Verdict["kind"]> {
  const { board: dealt, solution: given, proof } = yield* dealing(options, ruleset);
  const solution = proof ?? given;
  // The dealer's solution is checked first, because it also decides boards that are too large for the solver.
  let [board, proven] = [dealt, solution.length > 0];
  for (const [index, cells] of solution.entries()) {
    const move = inPlaces(board, cells);
    const legalMoves = ruleset.moveFinder(board).between(move[0], move[1]);
    proven &&= legalMoves.some((legal) => sameMove(legal, move));
    board = ruleset.plan(board, move, options.shift).board;
    yield index / solution.length;
  }
  return proven ? "clearable" : (yield* decide(dealt, options.shift, ruleset)).kind;
}
