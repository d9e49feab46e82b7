// The list of goals, and the questions that are asked of all the goals of a board together.
import { GOALS } from "#extra/rules/goals/table.ts";
import { type Board, copyBoard, distanceBetween } from "../board.ts";
import type { Move } from "../move.ts";
import type { Shift } from "../shifts.ts";
import type { Goal, GoalName, GoalStates, Goals, GoalVerdict, Prospects } from "./goal.ts";

/** After a move the goals act in this order, so a lantern can rise through a lock that the move has opened. */
export const GOAL_NAMES: readonly GoalName[] = ["keys", "lanterns", "firecrackers", "orders", "chain"];

export function goalNames(goals: Goals = {}): GoalName[] {
  return GOAL_NAMES.filter((name) => goals[name]);
}

export function rulesOf(goals: Goals = {}): Goal[] {
  function ruleOf<Name extends GoalName>(name: Name): Goal[] {
    const state: GoalStates[Name] | undefined = goals[name];
    return state ? [GOALS[name](state)] : [];
  }
  return GOAL_NAMES.flatMap(ruleOf);
}

/** The goals' states after each goal has had its say. A goal that returns nothing stays as it is. */
export function updateGoals(goals: Goals, update: (goal: Goal) => Goals | undefined): Goals {
  return Object.assign({}, goals, ...rulesOf(goals).map(update));
}

/** The board with its goals on it. */
export function withGoals(board: Board, goals: Goals | undefined): Board {
  if (!goals) return board;
  const marked = { ...copyBoard(board), goals };
  for (const goal of rulesOf(goals)) goal.mark?.(marked);
  return marked;
}

/** Where no goal has a verdict of its own, it is null, and the game is won by clearing the board. */
export function goalVerdict(goals: Goals | undefined, prospects: Prospects): GoalVerdict | null {
  const verdicts = rulesOf(goals).flatMap((goal) => goal.verdict?.(prospects) ?? []);
  return (["missed", "open", "met"] as const).find((verdict) => verdicts.includes(verdict)) ?? null;
}

/**
 * How well each move serves the board's goals, from 0 to 2. Each of its tiles counts 1 if a goal wants it gone, and
 * less the farther it lies from such a tile, since removing it opens the way.
 */
export function appealOn(board: Board, shift: Shift): (move: Move) => number {
  const targets = rulesOf(board.goals).flatMap((goal) => goal.targets?.(board, shift) ?? []);
  const nearness = (place: number): number =>
    1 / (1 + Math.min(...targets.map((target) => distanceBetween(board, place, target)))) ** 2;
  return ([first, second]) => nearness(first) + nearness(second);
}
