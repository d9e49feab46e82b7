// Deals and reshuffles a board with goals. The solver proves each arrangement, because the dealer can't foresee a blast.
import { type Arrangement, arrange } from "../arrange.ts";
import type { Board } from "../board.ts";
import { parseBoard, withIce } from "../board-text.ts";
import { type Deal, type DealOptions, fillFaces } from "../deal.ts";
import type { Job } from "../job.ts";
import { inCells } from "../move.ts";
import { createRandom, type Random } from "../random.ts";
import type { Shift } from "../shifts.ts";
import { solve } from "../solver.ts";
import type { Goals } from "./goal.ts";
import { updateGoals, withGoals } from "./goals.ts";
import { goalRuleset } from "./ruleset.ts";

const TRIES_FOR_A_DEAL = 100;
/** The player waits for a reshuffle, and locks or walls may have left no arrangement that can be cleared. */
const TRIES_FOR_A_RESHUFFLE = 2;

/** If no try can be cleared, it returns the last with an empty solution. */
function* proving(tries: number, shift: Shift, arranging: () => Job<Board>): Job<Arrangement> {
  for (let tried = 1; ; tried++) {
    const board = yield* arranging();
    const verdict = yield* solve(board, shift, undefined, goalRuleset);
    if (verdict.kind === "clearable") return { board, solution: verdict.moves };
    if (tried === tries) return { board, solution: [] };
  }
}

export function rearrangingWithGoals(board: Board, shift: Shift, random: Random): Job<Arrangement> {
  return proving(TRIES_FOR_A_RESHUFFLE, shift, function* () {
    return (yield* arrange(board, shift, random, goalRuleset)).board;
  });
}

function facesRemoved({ board: start, solution }: Arrangement, shift: Shift): number[] {
  let board = start;
  return solution.map((move) => {
    const face = board.cells[move[0]];
    ({ board } = goalRuleset.plan(board, move, shift));
    return face;
  });
}

/**
 * The shape must have finished sliding. The dealt board carries the goals as they start, and the solution clears it,
 * which meets them: it frees every lantern, serves the table, and links each firecracker in time.
 */
export function* dealingWithGoals(options: DealOptions & { shift: Shift }, goals: Goals): Job<Deal> {
  const { shift } = options;
  const shape = withGoals(withIce(parseBoard(options.shape), options.ice ?? ""), goals);
  const random = createRandom(options.seed);
  const filled = fillFaces(shape, options.kinds, random);
  const proof = yield* proving(TRIES_FOR_A_DEAL, shift, function* () {
    const { board } = yield* arrange(filled, shift, random, goalRuleset);
    return { ...board, goals: updateGoals(goals, (goal) => goal.afterDeal?.(board, random)) };
  });
  const faces = facesRemoved(proof, shift);
  const board = { ...proof.board, goals: updateGoals(proof.board.goals ?? {}, (goal) => goal.fitTo?.(faces)) };
  return { board, solution: proof.solution.map((move) => inCells(board, move)) };
}
