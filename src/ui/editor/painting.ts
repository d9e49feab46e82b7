// Edits of a board, which is given as the rows of its text.
import { type Cell, MAX_GAME_FACES } from "../../rules/index.ts";

export type Rows = readonly string[];

export type Size = Readonly<{ rows: number; cols: number }>;

export type Mirrors = Readonly<{ across: boolean; down: boolean }>;

export function sizeOf(rows: Rows): Size {
  return { rows: rows.length, cols: rows[0].length };
}

export function painted(rows: Rows, cells: readonly Cell[], symbol: string): string[] {
  const grid = rows.map((line) => [...line]);
  for (const { row, col } of cells) if (grid[row]?.[col]) grid[row][col] = symbol;
  return grid.map((line) => line.join(""));
}

/** Every cell on the way, so that a quick stroke leaves no gaps. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / steps),
  }));
}

export function mirrored(cells: readonly Cell[], { rows, cols }: Size, { across, down }: Mirrors): Cell[] {
  return cells
    .flatMap((cell) => (across ? [cell, { ...cell, col: cols - 1 - cell.col }] : [cell]))
    .flatMap((cell) => (down ? [cell, { ...cell, row: rows - 1 - cell.row }] : [cell]));
}

/** The cells that are joined to `start` along their sides, and hold the same. */
export function areaAt(rows: Rows, start: Cell): Cell[] {
  const unvisited = rows.map((line) => [...line].map((symbol) => symbol === rows[start.row][start.col]));
  const area: Cell[] = [];
  const waiting = [start];
  for (const { row, col } of waiting) {
    if (!unvisited[row]?.[col]) continue;
    unvisited[row][col] = false;
    area.push({ row, col });
    waiting.push({ row: row - 1, col }, { row: row + 1, col }, { row, col: col - 1 }, { row, col: col + 1 });
  }
  return area;
}

export function resized(rows: Rows, size: Size): string[] {
  return Array.from({ length: size.rows }, (_, row) => (rows.at(row) ?? "").padEnd(size.cols, ".").slice(0, size.cols));
}

/** Lays `rows` on the top left corner of `beneath`, which shows wherever it is larger. */
export function laidOver(beneath: Rows, rows: Rows): string[] {
  return Array.from({ length: Math.max(beneath.length, rows.length) }, (_, row) => {
    const line = rows.at(row) ?? "";
    return line + (beneath.at(row) ?? "").slice(line.length);
  });
}

function cellsBySymbol(rows: Rows): Map<string, Cell[]> {
  const groups = new Map<string, Cell[]>();
  for (const [row, line] of rows.entries()) {
    for (const [col, symbol] of [...line].entries()) {
      if (!groups.has(symbol)) groups.set(symbol, []);
      groups.get(symbol)?.push({ row, col });
    }
  }
  return groups;
}

/** `dealt` are the tiles that become `?`, and `removed` is the one that goes, if any. */
export type Mending = Readonly<{ rows: Rows; dealt: readonly Cell[]; removed: Cell | undefined }>;

/**
 * Gives every tile a partner, with as few changes as it can. The last tile of each odd face becomes `?`, as do the faces
 * that a theme has no picture for. If one tile is still left over, it goes. A `?` goes from the middle, which keeps a
 * shape's outline and its symmetry.
 */
export function mending(rows: Rows): Mending {
  const groups = cellsBySymbol(rows);
  const undealt = groups.get("?") ?? [];
  const faces = [...groups].filter(([symbol]) => !"?#.".includes(symbol)).map(([, cells]) => cells);
  const dealt = faces.flatMap((cells, index) =>
    index >= MAX_GAME_FACES ? cells : cells.slice(cells.length - (cells.length % 2)),
  );
  const { rows: height, cols: width } = sizeOf(rows);
  const offCentre = ({ row, col }: Cell): number => 2 * Math.abs(2 * col + 1 - width) + Math.abs(2 * row + 1 - height);
  const middle = [...undealt].sort((one, other) => offCentre(one) - offCentre(other)).at(0);
  const removed = (undealt.length + dealt.length) % 2 === 1 ? (dealt.pop() ?? middle) : undefined;
  return { rows: painted(painted(rows, dealt, "?"), removed ? [removed] : [], "."), dealt, removed };
}
