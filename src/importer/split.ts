// Splits the lines of a board into cells: at a separator, at spaces, or into single characters.
import Papa from "papaparse";
import { inColumns } from "./columns.ts";
import { withoutComment, withoutMargins } from "./margins.ts";
import { DARK_SQUARE, GAPS, HOLLOW } from "./marks.ts";
import { DOUBT, type Table } from "./reading.ts";
import { characters, isBlank, numberIn } from "./text.ts";

/** Of two that split as many lines, the earlier wins. A semicolon comes first, because a comma may be a decimal one. */
const SEPARATORS = [";", ",", "|", "、", "\t"];

function table(cells: string[][], doubt: number = DOUBT.none): Table {
  return { cells, doubt, leftOut: [] };
}

const sameLength = (rows: readonly { length: number }[]): boolean => rows.every((row) => row.length === rows[0].length);

function separatorOf(lines: readonly string[]): string | undefined {
  const share = (separator: string): number => lines.filter((line) => line.includes(separator)).length;
  const inside = SEPARATORS.filter((separator) => lines.some((line) => line.trim().slice(0, -1).includes(separator)));
  return (inside.length > 0 ? inside : SEPARATORS.filter(share)).sort((one, other) => share(other) - share(one)).at(0);
}

function separated(lines: readonly string[], delimiter: string): Table[] {
  const { data } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  const columns = new Set(data.flatMap((row) => row.flatMap((field, col) => (isBlank(field) ? [] : [col]))));
  // A board that was pasted into a spreadsheet, or drawn between bars, stands in one column.
  const [only] = columns;
  if (columns.size === 1 && data.some((row) => characters(row[only]?.trim() ?? "").length > 1))
    return spaced(data.map((row) => row[only] ?? "").filter((line) => !isBlank(line)));
  return [
    table(
      data.map((row) =>
        row.map((field) =>
          field
            .trim()
            .replace(/^(["'])(.*)\1$/, "$2")
            .trim(),
        ),
      ),
    ),
  ];
}

/** The ways to read a drawing in which a space is a hole. */
function withHoles(rows: readonly string[][], doubt: number): Table[] {
  const indent = Math.min(...rows.map((row) => row.findIndex((cell) => cell !== " ")));
  const cells = rows.map((row) => row.slice(indent).map((cell) => cell.trim()));
  const setApart =
    cells.every((row) => row.every((cell, col) => col % 2 === 0 || cell === "")) &&
    cells.some((row) => row.some((cell, col) => cell && row[col + 2]));
  if (setApart) {
    const everySecond = cells.map((row) => row.filter((_, col) => col % 2 === 0));
    return [table(everySecond, doubt), table(cells, doubt + DOUBT.remote + DOUBT.slight)];
  }
  // Two spaces are as wide as one emoji or one Chinese character.
  const wide = cells.flat().every((cell) => !/^[!-~]/.test(cell));
  const halved = rows.map((row) => row.slice(indent).join("").replaceAll("  ", "\n"));
  if (!wide || halved.some((line) => line.includes(" "))) return [table(cells, doubt)];
  const narrow = halved.map((line) => characters(line).map((cell) => cell.trim()));
  return [table(cells, doubt), table(narrow, doubt + DOUBT.slight)];
}

/** One character for each cell. Spaces are holes if nothing else is, unless the board is whole without them. */
function drawn(lines: readonly string[], doubt: number): Table[] {
  const rows = lines.map((line) => characters(line.trimEnd()));
  const packed = rows.map((row) => row.filter((cell) => cell !== " "));
  const symbols = [...new Set(packed.flat())];
  // A mask of ones alone is printed in padded columns like any other.
  const allOnes = lines.every((line) => line.trimEnd() === lines[0].trimEnd() && /^ *1( +1)* *$/.test(line));
  if (symbols.length === 1 && symbols[0] !== "?" && !allOnes) return withHoles(rows, doubt);
  const hasHoles = symbols.some((symbol) => [...GAPS, ...HOLLOW, DARK_SQUARE, "0"].includes(symbol));
  if (hasHoles) return [table(packed, doubt)];
  if (!sameLength(packed)) return withHoles(rows, doubt);
  return [table(packed, doubt), ...withHoles(rows, doubt + DOUBT.slight)];
}

/** Cells in brackets, such as `[x][ ]`, and emoji as a chat spells them out, such as `[微笑]` or `:cat:`. */
const ENCLOSED = /\[([^[\]]{0,12})\]|:(\w{2,40}):/g;

/** Numbers of two digits that are joined by a mark, such as `10-11-12`. */
const JOINED = /^ *\d\d([-:]\d\d)+ *$/;

const isNumber = (word: string): boolean => numberIn(word) !== null || /^([.#?_-])\1*$/.test(word);

const isName = (word: string): boolean => /^[\p{L}\p{M}\d_:-]+(\.(png|jpe?g|gif|bmp|svg))?$/u.test(word);

/** A wider space is a hole if the numbers are lined up. An indent alone is none, where the rows are even without it. */
function numberTables(lines: readonly string[], rows: string[][]): Table[] {
  const columns = inColumns(lines);
  if (!columns?.flat().includes("")) return [table(rows)];
  const gapInside = columns.some((row) => row.includes("", row.findIndex(Boolean)));
  const holesFirst = gapInside || !sameLength(rows);
  return holesFirst ? [table(columns), table(rows, DOUBT.remote)] : [table(rows), table(columns, DOUBT.remote)];
}

/** Lines without a separator are a drawing, or else numbers or names with spaces between them. */
function spaced(lines: readonly string[]): Table[] {
  if (lines.every((line) => isBlank(line.replace(ENCLOSED, ""))))
    return [table(lines.map((line) => Array.from(line.matchAll(ENCLOSED), (cell) => (cell[1] ?? cell[2]).trim())))];
  const rows = lines.map((line) => line.trim().split(/\s+/));
  const words = rows.flat();
  const symbols = new Set(words.flatMap(characters));
  if (symbols.size > 2 && lines.every((line) => JOINED.test(line)))
    return [table(lines.map((line) => line.trim().split(/[-:]/))), ...drawn(lines, DOUBT.slight)];
  if (
    symbols.size === 1 ||
    rows.every((row) => row.length === 1) ||
    words.every((word) => characters(word).length === 1 || /^[01]{4,}$/.test(word))
  )
    return drawn(lines, DOUBT.none);
  if (words.every(isNumber) && words.some((word) => /\d.|.\d/.test(word))) return numberTables(lines, rows);
  // In columns that are two characters wide, -1 touches the number before it.
  const parted = rows.map((row) => row.flatMap((word) => word.split(/(?=-1(?!\d))/)));
  if (parted.flat().every((word) => /^(-1|\d{1,2})$/.test(word)) && sameLength(parted)) return [table(parted)];
  if (!words.every((word) => isNumber(word) || isName(word))) return drawn(lines, DOUBT.none);
  return [table(rows), ...drawn(lines, DOUBT.slight)];
}

function splitRows(rows: readonly string[]): Table[] {
  const lines = withoutMargins(rows).filter((line) => /[^ ]/.test(line));
  const separator = separatorOf(lines);
  if (separator) return separated(lines, separator);
  return lines.length > 0 ? spaced(lines) : [];
}

/** The rows of a board that is written on one line, such as `1 2; 2 1` or `0110,1111`. */
function rowsInOneLine(line: string): string[] | undefined {
  const areRows = (parts: string[]): boolean =>
    parts.length > 1 &&
    (parts.every((part) => /\S[ ,]+\S/.test(part)) ||
      (sameLength(parts) && /^([01]{3,}|[\w.#?*]{4,})$/.test(parts[0])));
  const partsAt = (mark: string): string[] => line.split(mark).flatMap((part) => part.trim() || []);
  return [";", "|", ",", " "].map(partsAt).find(areRows);
}

export function tablesIn(commented: readonly string[]): Table[] {
  const lines = commented.map(withoutComment);
  // In a table of several lines a slash belongs to its cell, as in N/A.
  const rows = lines.length > 1 && separatorOf(lines) ? lines : lines.flatMap((line) => line.split(/ \/ |\/|\\n/));
  const inOneLine = rows.length === 1 && rowsInOneLine(rows[0]);
  if (!inOneLine) return splitRows(rows);
  return [...splitRows(inOneLine), ...splitRows(rows).map((one) => ({ ...one, doubt: one.doubt + DOUBT.remote }))];
}
