// The link rule on a board with goals. It lets each goal have its say in a move, and knows none of them itself.
import type { Board, Pair } from "../board.ts";
import { linkRuleset } from "../link/ruleset.ts";
import { draftWithout, type Move, type Plan } from "../move.ts";
import type { MoveFinder, Ruleset } from "../ruleset.ts";
import type { Shift } from "../shifts.ts";
import { GOAL_FACES, type Turn } from "./goal.ts";
import { appealOn, rulesOf, updateGoals } from "./goals.ts";

function planWith(before: Board, move: Move, blasted: readonly Pair[], shift: Shift): Plan {
  const pairs = [move, ...blasted];
  const draft = draftWithout(before, pairs.flat(), shift);
  const turn: Turn = { before, pairs, shift, draft, departed: [], events: [] };
  const goals = updateGoals(before.goals ?? {}, (goal) => goal.afterMove?.(turn));
  return { ...draft, board: { ...draft.board, goals }, blasted, departed: turn.departed, events: turn.events };
}

function plan(board: Board, move: Move, shift: Shift): Plan {
  const blasted = rulesOf(board.goals).flatMap((goal) => goal.blast?.(board, move) ?? []);
  return planWith(board, move, blasted, shift);
}

const isPinned = (face: number): boolean => GOAL_FACES.includes(face);

function moveFinder(start: Board): MoveFinder {
  const finder = linkRuleset.moveFinder(start);
  let { cells } = start;
  return {
    // No reshuffle gives a pinned tile another face, so it can only ever go with its own partner.
    between: (first, second) =>
      cells[first] !== cells[second] && (isPinned(cells[first]) || isPinned(cells[second]))
        ? []
        : finder.between(first, second),
    turns: (move) => finder.turns(move),
    // Even a harmless move shortens a fuse, and a hint should lead towards the goal.
    safeMove: () => null,
    update(board, place) {
      ({ cells } = board);
      finder.update(board, place);
    },
  };
}

export const goalRuleset: Ruleset = {
  ...linkRuleset,
  moveFinder,
  plan,
  appealOn,
  // Every position costs more than under the plain rule, since all of its moves are listed and ranked.
  mostNodes: 600,
  isPinned,
  planBlind: (board, move, shift) => planWith(board, move, [], shift),
};
