// The board being edited. Its text is the only copy, so painting and resizing rewrite that text.
import type { BoardPlan } from "../../model/game.ts";
import type { Draft } from "../../model/records.ts";
import type { Cell } from "../../rules/index.ts";

export function draftOf(name: string, { shape, kinds, time, shift }: BoardPlan): Draft {
  return { board: shape, name, kinds: String(kinds), time: time > 0 ? String(time) : "", shift };
}

/** `rows` are those of formatted board text. */
export function paintCells(rows: readonly string[], cells: readonly Cell[], symbol: string): string {
  const grid = rows.map((line) => [...line]);
  for (const { row, col } of cells) grid[row][col] = symbol;
  return grid.map((line) => line.join("")).join("\n");
}

export function resizeBoard(rows: readonly string[], size: { rows: number; cols: number }): string {
  const line = (row: number): string => (rows.at(row) ?? "").padEnd(size.cols, ".").slice(0, size.cols);
  return Array.from({ length: size.rows }, (_, row) => line(row)).join("\n");
}
