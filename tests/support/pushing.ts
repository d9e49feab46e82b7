// A slow, plain reading of the push rule to hold the real one against. It shares no code with that: it moves tiles on a
// grid of characters one cell at a time, and then looks round.
import { cellAt, formatBoard } from "../../src/rules/index.ts";

const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** Each piece remembers the place that it started from. An empty cell is null. */
function gridOf(board) {
  return formatBoard(board)
    .split("\n")
    .map((line, row) =>
      [...line].map((symbol, col) => {
        const home = row * board.cols + col;
        return symbol === "." ? null : { symbol, home, fixed: symbol === "#" || board.frozen[home] > 0 };
      }),
    );
}

const copyOf = (grid) => grid.map((row) => [...row]);
const textOf = (grid) => grid.map((row) => row.map((piece) => piece?.symbol ?? ".").join("")).join("/");

function inSight(grid, row, col) {
  return DIRECTIONS.flatMap(([down, across]) => {
    let away = 1;
    while (grid[row + away * down]?.[col + away * across] === null) away++;
    return grid[row + away * down]?.[col + away * across] ?? [];
  });
}

/** Each way to let go of the tile in this cell: the grid as it is then, and the tile's cell. */
function* waysToLetGo(start, row, col) {
  yield { grid: start, row, col };
  for (const [down, across] of DIRECTIONS) {
    let carried = [];
    for (let at = [row, col]; start[at[0]]?.[at[1]]?.fixed === false; at = [at[0] + down, at[1] + across])
      carried.push(at);
    for (let grid = start; ; ) {
      const [frontRow, frontCol] = carried.at(-1);
      if (grid[frontRow + down]?.[frontCol + across] !== null) break;
      grid = copyOf(grid);
      for (const [r, c] of carried.toReversed()) [grid[r + down][c + across], grid[r][c]] = [grid[r][c], null];
      carried = carried.map(([r, c]) => [r + down, c + across]);
      yield { grid, row: carried[0][0], col: carried[0][1] };
    }
  }
}

/** A move and the board after it, as one text. The two tiles of a move without a drag may come in either order. */
export function describeMove(move, after) {
  const tiles = move.draggedTo === undefined ? move.toSorted((first, second) => first - second) : move;
  return `${tiles.join("+")} at ${move.draggedTo} gives ${after}`;
}

/** Every legal move that starts from one of `places`, as `describeMove` puts it. Nothing slides afterwards. */
export function pushesByBruteForce(board, places = board.cells.keys()) {
  const start = gridOf(board);
  const found = new Set();
  for (const place of places) {
    const cell = cellAt(board, place);
    const tile = start[cell.row][cell.col];
    if (!tile || tile.fixed) continue;
    for (const { grid, row, col } of waysToLetGo(start, cell.row, cell.col)) {
      for (const other of inSight(grid, row, col).filter(({ symbol, fixed }) => symbol === tile.symbol && !fixed)) {
        const after = grid.map((line) => line.map((piece) => (piece === tile || piece === other ? null : piece)));
        const draggedTo = grid === start ? undefined : row * board.cols + col;
        found.add(describeMove(Object.assign([place, other.home], { draggedTo }), textOf(after)));
      }
    }
  }
  return [...found];
}
