// Chooses the pairs that are taken off a weaker player's board before the start.
import type { Ruling } from "../../model/rulings.ts";
import { cellAt, finish, type Move, solve } from "../../rules/index.ts";
import type { BoardSimulation } from "../board/board-simulation.ts";

/** They are the first moves of a solution, so what is left can still be cleared. Without one, any legal moves do. */
export function headStartFor(simulation: BoardSimulation, percent: number): Ruling {
  const { board: start, shift, ruleset } = simulation.position();
  const verdict = finish(solve(start, shift, undefined, ruleset));
  const count = Math.round((simulation.hud().pairsLeft * percent) / 100);
  const moves: Move[] = [];
  for (let board = start; moves.length < count; ) {
    const move = verdict.kind === "clearable" ? verdict.moves[moves.length] : ruleset.legalMoves(board, 1).at(0);
    if (!move) break;
    moves.push(move);
    ({ board } = ruleset.plan(board, move, shift));
  }
  return { type: "headStart", pairs: moves.map(([from, to]) => [cellAt(start, from), cellAt(start, to)]) };
}
