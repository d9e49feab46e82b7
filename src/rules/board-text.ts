// Converts boards to and from text. Reading is forgiving, because people type boards and paste them from spreadsheets.
import { type Board, copyBoard, emptyBoard, FACE_SYMBOLS, hasTile, MAX_SIDE, placesByFace } from "./board.ts";
import { excerpt, InputError } from "./problem.ts";

/** The symbol for each value that a cell can hold: the faces, and then UNDEALT, WALL, EMPTY and LANTERN. */
const SYMBOLS: readonly string[] = [...FACE_SYMBOLS, "?", "#", ".", "#"];

/** This is several times the length of a 40×40 board with separators and padding. */
export const MAX_TEXT_LENGTH = 20_000;

const FULL_WIDTH_OFFSET = 0xfee0;

/** Drops invisible characters, and turns what a Chinese keyboard types into the ASCII that was meant. */
function toPlainCharacters(text: string): string {
  return text
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[。｡]/g, ".")
    .replace(/\p{Zs}/gu, " ");
}

/** Spreadsheets may wrap a field in quotes. */
function readField(field: string): string {
  return field.trim().replace(/^"(.?)"$/, "$1") || ".";
}

function splitCells(text: string): string[][] {
  if (text.length > MAX_TEXT_LENGTH) throw new InputError({ code: "textTooLong", limit: MAX_TEXT_LENGTH });
  const plain = toPlainCharacters(text);
  const separator = /[\t,;]/.exec(plain)?.[0];
  return plain
    .split(/[\r\n/]/)
    .filter((line) => /[^ ]/.test(line))
    .map((line) => (separator ? line.split(separator).map(readField) : [...line.replaceAll(" ", "")]));
}

/** Reads a grid without checking that it can be played, so it may have no tiles or an unpaired one. */
export function parseGrid(text: string): Board {
  const lines = splitCells(text);
  const rows = lines.length;
  const cols = lines[0]?.length ?? 0;
  if (rows > MAX_SIDE || cols > MAX_SIDE) throw new InputError({ code: "boardTooLarge", rows, cols, limit: MAX_SIDE });
  const board = emptyBoard(rows, cols);
  lines.forEach((line, row) => {
    line.forEach((symbol, col) => {
      const value = SYMBOLS.indexOf(symbol);
      if (value < 0)
        throw new InputError({ code: "unknownSymbol", row: row + 1, col: col + 1, symbol: excerpt(symbol) });
      board.cells[row * cols + col] = value;
    });
    if (line.length !== cols) {
      throw new InputError({ code: "unevenRows", row: row + 1, length: line.length, expected: cols });
    }
  });
  return board;
}

/** Reads a board that can be played, or throws an InputError that names the cause. */
export function parseBoard(text: string): Board {
  const board = parseGrid(text);
  const counts = placesByFace(board).map((places) => places.length);
  if (counts.every((count) => count === 0)) throw new InputError({ code: "noTiles" });
  const odd = counts.findIndex((count) => count % 2 === 1);
  if (odd >= 0) throw new InputError({ code: "oddFace", symbol: SYMBOLS[odd], count: counts[odd] });
  return board;
}

function formatGrid({ rows, cols }: Board, symbolAt: (place: number) => string): string {
  const line = (row: number): string => Array.from({ length: cols }, (_, col) => symbolAt(row * cols + col)).join("");
  return Array.from({ length: rows }, (_, row) => line(row)).join("\n");
}

export function formatBoard(board: Board): string {
  return formatGrid(board, (place) => SYMBOLS[board.cells[place]]);
}

/** The places of the tiles that are marked `*` in a map of the board's size. An empty string marks none. */
export function markedPlaces(board: Board, map: string): number[] {
  const lines = splitCells(map);
  const marks = lines.flat();
  const fits =
    lines.length === board.rows &&
    lines.every((line) => line.length === board.cols) &&
    marks.every((mark, place) => mark === "." || (mark === "*" && hasTile(board, place)));
  if (lines.length > 0 && !fits) throw new InputError({ code: "iceMismatch" });
  return marks.flatMap((mark, place) => (mark === "*" ? [place] : []));
}

/** `marks` is not 0 at each marked place. */
export function formatMarks(board: Board, marks: Uint8Array): string {
  return marks.some(Boolean) ? formatGrid(board, (place) => (marks[place] ? "*" : ".")) : "";
}

export function withIce(board: Board, map: string): Board {
  const iced = copyBoard(board);
  for (const place of markedPlaces(board, map)) iced.frozen[place] = 1;
  return iced;
}

export function formatIce(board: Board): string {
  return formatMarks(board, board.frozen);
}

/** A full board of undealt tiles. An odd count leaves the last cell empty. */
export function rectangle(rows: number, cols: number): string {
  const board = emptyBoard(rows, cols);
  const tiles = rows * cols - ((rows * cols) % 2);
  if (tiles === 0) throw new InputError({ code: "noPair", rows, cols });
  return formatGrid(board, (place) => (place < tiles ? "?" : "."));
}
