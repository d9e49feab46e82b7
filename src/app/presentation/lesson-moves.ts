// Finds the move that shows a lesson's point. Where a deal has none yet, it finds the shortest way to one.

import type { LessonMove } from "../../content/lessons.ts";
import type { Position } from "../../match/board/position.ts";
import { type Board, copyBoard, EMPTY, findHint, finish, type Move, sameMove, WALL } from "../../rules/index.ts";

/** The search looks no further than this many moves before the one that shows the point. */
const MOST_PREPARATIONS = 3;

/** A player's own board may never show the point, so one search looks at no more moves than this. */
const MOST_MOVES_TRIED = 50_000;

/** `prepares` marks a move that shows nothing itself, and only makes room for one that does. */
export type TaughtMove = Readonly<{ move: Move; prepares: boolean }>;

function after(position: Position, move: Move): Position {
  return { ...position, board: position.ruleset.plan(position.board, move, position.shift).board };
}

function withoutWalls(board: Board): Board {
  const open = copyBoard(board);
  for (const [place, cell] of open.cells.entries()) if (cell === WALL) open.cells[place] = EMPTY;
  return open;
}

/** Tells whether a legal move shows what is wanted. A move avoids a wall if it would need fewer turns without walls. */
function showing({ board, shift, ruleset }: Position, wanted: LessonMove): (move: Move) => boolean {
  if (wanted === "any") return () => true;
  if (wanted === "slides") return (move) => ruleset.plan(board, move, shift).origins.size > 0;
  if (wanted === "thaws") return (move) => ruleset.plan(board, move, shift).thawed.length > 0;
  if (wanted === "hinted") {
    const hint = finish(findHint(board, shift, ruleset));
    return (move) => sameMove(move, hint);
  }
  const finder = ruleset.moveFinder(board);
  if (wanted === "pushes")
    return (move) => finder.turns(move) > 0 && ruleset.plan(board, move, "none").origins.size > 0;
  if (wanted !== "avoidsWall") return (move) => finder.turns(move) === wanted.turns;
  const open = ruleset.moveFinder(withoutWalls(board));
  return (move) => finder.turns(move) > open.turns(move);
}

/** The first move of a way to show each of `wanted` in turn, with at most `spare` other moves among them. */
function firstMoveOfWay(
  position: Position,
  wanted: readonly LessonMove[],
  spare: number,
  budget = { moves: MOST_MOVES_TRIED },
): TaughtMove | null {
  const shows = showing(position, wanted[0]);
  for (const move of position.ruleset.legalMoves(position.board)) {
    if (budget.moves-- <= 0) break;
    const prepares = !shows(move);
    if (prepares && spare === 0) continue;
    const rest = prepares ? wanted : wanted.slice(1);
    if (rest.length === 0 || firstMoveOfWay(after(position, move), rest, spare - Number(prepares), budget))
      return { move, prepares };
  }
  return null;
}

/**
 * `wanted` is what this step and the following ones point at, and a move that spoils none of them is preferred.
 * Where the player's own moves have put the point out of reach, this gives any move. null if there is none.
 */
export function moveToTeach(position: Position, wanted: readonly LessonMove[]): TaughtMove | null {
  let taught = firstMoveOfWay(position, wanted, 0);
  for (let spare = 0; !taught && spare <= MOST_PREPARATIONS; spare++)
    taught = firstMoveOfWay(position, [wanted[0]], spare);
  return taught ?? firstMoveOfWay(position, ["any"], 0);
}
