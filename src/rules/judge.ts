// Whether a deal can be cleared with no reshuffle and no free link.
import { placeOf } from "./board.ts";
import { type DealOptions, dealing } from "./deal.ts";
import type { Job } from "./job.ts";
import { canLink, sightLines } from "./moves.ts";
import { planMove } from "./play.ts";
import type { Shift } from "./shifts.ts";
import { solve, type Verdict } from "./solver.ts";

export function* judging(options: DealOptions & { shift: Shift }): Job<Verdict["kind"]> {
  const { board: dealt, solution } = yield* dealing(options);
  // The dealer's own proof settles boards that are too large for the solver.
  let [board, proven] = [dealt, solution.length > 0];
  for (const [index, cells] of solution.entries()) {
    const [from, to] = cells.map((cell) => placeOf(board, cell));
    proven &&= canLink(sightLines(board), from, to);
    board = planMove(board, [from, to], options.shift).board;
    yield index / solution.length;
  }
  return proven ? "clearable" : (yield* solve(dealt, options.shift)).kind;
}
