// Walls cut a board into regions. No path and no slide ever leaves one.
import { type Board, cellAt, neighbours, WALL } from "../board.ts";

/** Per place, a number shared by all cells of its region. Cells on the edge share the lane outside. */
export function regionsOf(board: Board): number[] {
  const places = [...board.cells.keys()];
  const regions = places.map(() => -1);

  function flood(starts: number[], region: number): void {
    for (let place = starts.pop(); place !== undefined; place = starts.pop()) {
      if (regions[place] >= 0 || board.cells[place] === WALL) continue;
      regions[place] = region;
      starts.push(...neighbours(board, place));
    }
  }

  const edge = places.filter((place) => {
    const { row, col } = cellAt(board, place);
    return row === 0 || col === 0 || row === board.rows - 1 || col === board.cols - 1;
  });
  flood(edge, 0);
  for (const place of places) flood([place], place + 1);
  return regions;
}
