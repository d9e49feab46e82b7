// Splits the lines of a board into cells: at a separator, at spaces, or into single characters.
import Papa from "papaparse";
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

/** A row of a program may end in a comma or a semicolon that separates no cells. */
function withoutRowEnds(lines: readonly string[]): readonly string[] {
  return lines.some((line) => /;.*\S/.test(line)) ? lines : lines.map((line) => line.replace(/; *$/, ""));
}

/** Rows that each stand in quotes, as in a program. */
function unquoted(lines: readonly string[]): readonly string[] {
  const insides = lines.map((line) => /^(["'])([^"']*)\1 ?[,+;]?$/.exec(line.trim())?.[2]);
  return insides.every((inside) => inside !== undefined) ? insides : lines;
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
  if (symbols.length === 1 && symbols[0] !== "?") return withHoles(rows, doubt);
  const hasHoles = symbols.some((symbol) => [...GAPS, ...HOLLOW, DARK_SQUARE, "0"].includes(symbol));
  if (hasHoles) return [table(packed, doubt)];
  if (!sameLength(packed)) return withHoles(rows, doubt);
  return [table(packed, doubt), ...withHoles(rows, doubt + DOUBT.slight)];
}

/** Lines without a separator are a drawing, or else numbers or names with spaces between them. */
function spaced(lines: readonly string[]): Table[] {
  const rows = lines.map((line) => line.trim().split(/\s+/));
  const words = rows.flat();
  const symbols = new Set(words.flatMap(characters));
  if (
    symbols.size === 1 ||
    rows.every((row) => row.length === 1) ||
    words.every((word) => characters(word).length === 1)
  )
    return drawn(lines, DOUBT.none);
  const isNumber = (word: string): boolean => numberIn(word) !== null || /^([.#?_-])\1*$/.test(word);
  if (words.every(isNumber) && words.some((word) => /\d.|.\d/.test(word))) return [table(rows)];
  const areNames = words.every((word) => isNumber(word) || /^[\p{L}\p{M}\d_:-]+$/u.test(word));
  return areNames ? [table(rows), ...drawn(lines, DOUBT.slight)] : drawn(lines, DOUBT.none);
}

function splitRows(rows: readonly string[]): Table[] {
  const lines = unquoted(withoutRowEnds(rows)).filter((line) => /[^ ]/.test(line));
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

export function tablesIn(lines: readonly string[]): Table[] {
  // In a table of several lines a slash belongs to its cell, as in N/A.
  const rows = lines.length > 1 && separatorOf(lines) ? lines : lines.flatMap((line) => line.split(/ \/ |\//));
  const inOneLine = rows.length === 1 && rowsInOneLine(rows[0]);
  if (!inOneLine) return splitRows(rows);
  return [...splitRows(inOneLine), ...splitRows(rows).map((one) => ({ ...one, doubt: one.doubt + DOUBT.remote }))];
}
