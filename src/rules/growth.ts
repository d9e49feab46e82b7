// Adds tiles to a game in progress, and leaves its board clearable.
import { arrange } from "./arrange.ts";
import { type Board, copyBoard, EMPTY, placesByFace, UNDEALT, WALL } from "./board.ts";
import { formatBoard, parseGrid } from "./board-text.ts";
import { dealing } from "./deal.ts";
import type { Job } from "./job.ts";
import { linkRuleset } from "./link/ruleset.ts";
import { createRandom } from "./random.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Shift } from "./shifts.ts";
import { solve } from "./solver.ts";

type Addition = Readonly<{ shape: string; kinds: number; shift: Shift }>;

/**
 * Fills the empty cells that `shape` marks with new tiles. The old tiles stay where they are, unless the solver can't
 * clear the result, in which case the whole board is rearranged.
 */
export function* growing(
  board: Board,
  { shape, kinds, shift }: Addition,
  seed: string,
  ruleset: Ruleset = linkRuleset,
): Job<Board> {
  // The new tiles are dealt as if the old ones were walls, so that they can be cleared without touching the old ones.
  const walled = parseGrid(shape);
  walled.cells.set(walled.cells.map((value, place) => (board.cells[place] === EMPTY ? value : WALL)));
  const vacancies = placesByFace(walled)[UNDEALT];
  if (vacancies.length % 2 === 1) walled.cells[vacancies[0]] = EMPTY;
  const pairs = Math.floor(vacancies.length / 2);
  if (pairs === 0) return board;
  const added = yield* dealing({ shape: formatBoard(walled), kinds: Math.min(kinds, pairs), shift, seed }, ruleset);
  if (board.cells.every((value) => value === EMPTY)) return added.board;

  const grown = copyBoard(board);
  grown.cells.set(board.cells.map((value, place) => (value === EMPTY ? added.board.cells[place] : value)));
  if ((yield* solve(grown, shift, undefined, ruleset)).kind === "clearable") return grown;
  return (yield* arrange(grown, shift, createRandom(seed), ruleset)).board;
}

/** How many whole rings of empty cells lie round a shape. */
export function emptyRings({ rows, cols, cells }: Board): number {
  const depths = [...cells.keys()].flatMap((place) => {
    const [row, col] = [Math.floor(place / cols), place % cols];
    return cells[place] === EMPTY ? [] : [Math.min(row, col, rows - 1 - row, cols - 1 - col)];
  });
  return depths.length === 0 ? 0 : Math.min(...depths);
}
