// Takes a spreadsheet's column letters and row numbers off a table.
import { DOUBT, type Table } from "./reading.ts";
import { numberIn } from "./text.ts";

type Row = readonly string[];

/** Where a label stands in its series: `A`, `1` and `col 1` give 1, and `AA` gives 27. */
function positionOf(label: string): number {
  if (/^([A-Z]{1,2}|[a-z])$/.test(label))
    return [...label].reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);
  return numberIn(label) ?? Number(/^\D{0,10}(\d{1,3})\D?$/.exec(label)?.[1]);
}

function countsUp(labels: Row): boolean {
  return labels.length > 0 && labels.every((label, index) => positionOf(label) === positionOf(labels[0]) + index);
}

const countsFromStart = (labels: Row): boolean => countsUp(labels) && positionOf(labels[0]) <= 1;

const withoutEndBlanks = (row: Row): Row => row.slice(0, row.findLastIndex(Boolean) + 1);

/** A table need not start in a sheet's first cell. */
function fromFirstCell(cells: readonly Row[]): Row[] {
  const filled = cells.filter((row) => row.some(Boolean));
  const indent = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  return filled.map((row) => row.slice(indent));
}

/** The table as it is, and without whatever could be its headers. */
export function withAndWithoutHeaders(table: Table): Table[] {
  const all = fromFirstCell(table.cells);
  if (all.length < 2) return [table];
  const [first, ...rows] = all;
  const top = withoutEndBlanks(first);
  const width = Math.max(...rows.map((row) => withoutEndBlanks(row).length));
  const sideOf = (some: readonly Row[]): Row => some.map((row) => row[0]);
  const without = (cells: readonly Row[], doubt: number, ...labels: Row[]): Table => ({
    cells,
    doubt: table.doubt + doubt,
    leftOut: [...table.leftOut, ...labels.map((series) => series.join(" "))],
  });

  // The corner is blank or has a name, and is lost altogether if the text was trimmed.
  const hasCorner = !/^([a-zA-Z]|-?\d+)$/.test(top[0]) && !countsUp(top);
  const columns = hasCorner ? top.slice(1) : top;
  const side = sideOf(rows);
  const fit = hasCorner ? columns.length >= width - 1 : columns.length === width - 1;
  const numbered = /\d/.test(columns[0] + side[0]);
  const lettered = /^[A-Z]+$/.test(columns[0]) && columns.length > 1;
  const fromStart = lettered || (countsFromStart(columns) && countsFromStart(side));
  if (fit && numbered && fromStart && countsUp(columns) && countsUp(side)) {
    const inner = rows.map((row) => row.slice(1));
    return [table, without(inner, DOUBT.confirmed, columns, side)];
  }

  // One series alone may well be a row of the board, so it is taken off only where the board needs that.
  const tables = [table];
  if (countsFromStart(top) && top.length >= Math.max(3, width) && rows.length > 1 && !/^[a-z]$/.test(top[0]))
    tables.push(without(rows, DOUBT.slight, top));
  const besideFirst = all.map((row) => row.slice(1));
  const standsOut = all.length > 2 || !/\d/.test(besideFirst.join());
  if (countsFromStart(sideOf(all)) && standsOut && width > 2 && /\d/.test(top[0]))
    tables.push(without(besideFirst, DOUBT.slight, sideOf(all)));
  return tables;
}
