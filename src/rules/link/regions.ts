// Walls can cut a board into separate regions. No path and no sliding tile ever crosses from one into another.
import { type Board, cellAt, neighbours, WALL } from "../board.ts";

/**
 * The number of each place's region. All cells on the edge are in one region, because a path can run round the outside.
 */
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
