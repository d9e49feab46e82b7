// Reads a board whose first line may give its size, such as `2 4` or `2x4`.
import { excerpt } from "../rules/index.ts";
import { withAndWithoutHeaders } from "./headers.ts";
import { cropped, readTable, widthOf } from "./read-table.ts";
import { type Candidate, DOUBT, refusal, type Table } from "./reading.ts";
import { tablesIn } from "./split.ts";

/** A third number, such as the count of faces, is passed over. */
const SIZE = /^[\s,;"]*(\d{1,3})[\s,;"x×*]+(\d{1,3})(?:[\s,;"]+(\d+))?[\s,;"]*$/i;

export function inRowsOf<T>(cells: readonly T[], width: number): T[][] {
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** The size may be written either way round, and may leave out a border of zeros or count blanks that were not typed. */
function fitted(table: Table, first: number, second: number): Table[] {
  const cells = cropped(table.cells);
  const [rows, cols] = [cells.length, widthOf(cells)];
  const loose = cells.flat().includes("") || new Set(cells.flat()).size === 1;
  const bordered = cells[0]?.every((cell) => cell === cells[0][0]);
  const fits = (height: number, width: number): boolean =>
    (rows === height && (cols === width || (loose && cols < width))) ||
    (bordered && rows === height + 2 && cols === width + 2);
  if (fits(first, second) || fits(second, first)) return [table];
  return rows === 1 && cols === first * second ? [{ ...table, cells: inRowsOf(cells[0], second) }] : [];
}

function readUnderSize(size: string, lines: readonly string[]): Candidate[] {
  const [, first, second, third] = (size.length < 200 && SIZE.exec(size)) || [];
  const tables = first && lines.length > 0 ? tablesIn(lines).flatMap(withAndWithoutHeaders) : [];
  if (tables.length === 0) return [];
  const quoted = excerpt(size.replace(/[\s,;"]+/g, " ").trim());
  const cells = cropped(tables[0].cells);
  const couldBeRow = widthOf(cells) === (third ? 3 : 2);
  if (third && couldBeRow) return [];
  const fitting = tables.flatMap((table) => fitted(table, Number(first), Number(second)));
  if (fitting.length === 0 && !third && !couldBeRow)
    return [refusal({ code: "sizeMismatch", size: quoted, rows: cells.length, cols: widthOf(cells) }, DOUBT.unpaired)];
  return fitting.flatMap(({ cells: fittedCells, doubt, leftOut }) =>
    readTable({ cells: fittedCells, doubt: doubt + DOUBT.confirmed, leftOut: [quoted, ...leftOut] }),
  );
}

/** `lines` holds no blank line and no caption. */
export function readBody(lines: readonly string[]): Candidate[] {
  const onTwoLines =
    lines.length > 2 && lines.slice(0, 2).every((line) => /^ *\d\d? *$/.test(line)) && lines[2].trim().length > 2;
  return [
    ...readUnderSize(lines.slice(0, onTwoLines ? 2 : 1).join(" "), lines.slice(onTwoLines ? 2 : 1)),
    ...tablesIn(lines).flatMap(withAndWithoutHeaders).flatMap(readTable),
  ];
}
