// Counts the turns of a legal link without searching for its path, which would take several times as long.
import { cellAt } from "../board.ts";
import type { Sight } from "./legality.ts";

/** The two tiles must link. A link that is neither straight nor L-shaped then has two turns. */
export function countTurns(sight: Sight, first: number, second: number): number {
  const [early, late] = [Math.min(first, second), Math.max(first, second)];
  const [from, to] = [cellAt(sight, early), cellAt(sight, late)];
  if (from.row === to.row) return sight.right[early] === to.col - 1 ? 0 : 2;
  if (from.col === to.col) return sight.down[early] === to.row - 1 ? 0 : 2;
  const reaches = (place: number, col: number): boolean => sight.left[place] <= col && col <= sight.right[place];
  const acrossThenDown = reaches(early, to.col) && sight.up[late] <= from.row;
  const downThenAcross = sight.down[early] >= to.row && reaches(late, from.col);
  return acrossThenDown || downThenAcross ? 1 : 2;
}
