// Reads a board whose first line may give its size, such as `2 4` or `2x4`.
import { excerpt } from "../rules/index.ts";
import { withAndWithoutHeaders } from "./headers.ts";
import { cropped, readTable, widthOf } from "./read-table.ts";
import { type Candidate, DOUBT, refusal, type Table } from "./reading.ts";
import { tablesIn } from "./split.ts";

/** Further numbers, such as the count of faces, may follow the two sides. */
const SIZE = /^[\s,;"([]*\d{1,3}[\s,;"x×*]+\d{1,3}([\s,;"]+\d+){0,3}[\s,;")\]]*$/i;

/** In the input of a programming exercise, the board is followed by a count of queries or by a line of zeros. */
const AFTER_BOARD = /^ *(\d+|0 0) *$/;

export function inRowsOf<T>(cells: readonly T[], width: number): T[][] {
  return Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** The size may be written either way round, and may leave out a border of zeros or count blanks that were not typed. */
function fitted(table: Table, first: number, second: number): Table[] {
  const cells = cropped(table.cells);
  const [rows, cols] = [cells.length, widthOf(cells)];
  const hasBlanks = cells.flat().includes("");
  const loose = hasBlanks || (new Set(cells.flat()).size === 1 && !/\d/.test(cells[0][0]));
  const bordered = cells[0]?.every((cell) => /^(0+|-1|[.#])$/.test(cell));
  const fits = (height: number, width: number): boolean =>
    (rows === height && (cols === width || (loose && cols < width))) ||
    (bordered && rows === height + 2 && cols === width + 2);
  if (fits(first, second) || fits(second, first)) return [table];
  return rows === 1 && cols === first * second && !hasBlanks ? [{ ...table, cells: inRowsOf(cells[0], second) }] : [];
}

function readUnderSize(size: string, lines: readonly string[]): Candidate[] {
  if (size.length > 200 || !SIZE.test(size) || lines.length === 0) return [];
  const numbers = Array.from(size.matchAll(/\d+/g), Number);
  const [first, second, third] = numbers;
  const endsEarly = second > 2 && AFTER_BOARD.test(lines[first] ?? "") && /\d[ ,\t]+\d/.test(lines[0]);
  const tables = tablesIn(endsEarly ? lines.slice(0, first) : lines).flatMap(withAndWithoutHeaders);
  if (tables.length === 0) return [];
  const quoted = excerpt(size.replace(/[\s,;"]+/g, " ").trim());
  const after = endsEarly ? [excerpt(lines.slice(first).join(" / "))] : [];
  const cells = cropped(tables[0].cells);
  const couldBeRow = widthOf(cells) === numbers.length;
  const longRow = couldBeRow && numbers.length > 2;
  const faces = new Set(cells.flat().filter((cell) => cell !== "0")).size;
  if (first * second === 0 || (longRow && (faces < 2 || third !== faces))) return [];
  const fitting = tables.flatMap((table) => fitted(table, first, second));
  if (fitting.length === 0 && numbers.length === 2 && !couldBeRow)
    return [refusal({ code: "sizeMismatch", size: quoted, rows: cells.length, cols: widthOf(cells) }, DOUBT.unpaired)];
  return fitting.flatMap((table) =>
    readTable({
      cells: table.cells,
      doubt: table.doubt + (longRow ? DOUBT.slight : DOUBT.confirmed),
      leftOut: [quoted, ...table.leftOut, ...after],
    }),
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
