// Turns a table into board text under each of its meanings, and finds what is wrong with the result.
import { excerpt, FACE_SYMBOLS, MAX_GAME_FACES, MAX_SIDE } from "../rules/index.ts";
import { type Key, keysFor, symbolIn } from "./meanings.ts";
import type { ImportProblem } from "./problem.ts";
import { type Candidate, DOUBT, refusal, type Table } from "./reading.ts";

type Grid = readonly (readonly string[])[];

/** Each odd face adds a little doubt, so that of two faulty readings the one that is nearer to a board is named. */
const DOUBT_FOR_ALL_ODD = 0.9;

/** Cuts off the rows and columns at the edges in which no cell is `filled`. Short rows stay short. */
export function cropped(grid: Grid, filled: (cell: string) => boolean = Boolean): Grid {
  const used = (row: readonly string[]): boolean => row.some(filled);
  const left = Math.min(...grid.filter(used).map((row) => row.findIndex(filled)));
  const right = Math.max(...grid.map((row) => row.findLastIndex(filled)));
  return grid
    .slice(Math.max(0, grid.findIndex(used)), grid.findLastIndex(used) + 1)
    .map((row) => row.slice(left, right + 1));
}

export const widthOf = (grid: Grid): number => Math.max(0, ...grid.map((row) => row.length));

/** Rows may differ in length where blanks are the holes, and in a drawing of one mark, since nobody pads those. */
function unevenRows(grid: Grid, symbols: readonly string[]): ImportProblem | null {
  const marks = symbols.filter((symbol) => symbol !== ".");
  if (symbols.includes("") || (marks.length === 1 && !/^[\d?]/.test(marks[0]))) return null;
  const expected = grid[0].length;
  const row = grid.findIndex(({ length }) => length !== expected);
  return row < 0 ? null : { code: "unevenRows", row: row + 1, length: grid[row].length, expected };
}

/** A symbol that occurs once, and is of another sort than all the rest, is a slip rather than a face. */
function straySymbol(grid: Grid, symbol: string, symbols: readonly string[]): ImportProblem | null {
  const others = symbols.filter((other) => other !== symbol);
  const allAre = (sort: RegExp): boolean => others.every((other) => sort.test(other)) && !sort.test(symbol);
  if (others.length === 0 || !(allAre(/^[a-z\d?#.]?$/i) || allAre(/^(-?\d+)?$/))) return null;
  const row = grid.findIndex((cells) => cells.includes(symbol));
  return { code: "unknownSymbol", row: row + 1, col: grid[row].indexOf(symbol) + 1, symbol: excerpt(symbol) };
}

/** Board text keeps its own symbols, and so its pictures. Other faces get theirs in the order in which they come. */
function faceSymbols(faces: readonly string[], symbols: readonly string[]): Map<string, string> {
  const own = faces.every((face) => /^[a-z\d]$/i.test(face)) && symbols.some((symbol) => /^[a-z.?]$/i.test(symbol));
  return new Map(faces.map((face, index) => [face, own ? face : FACE_SYMBOLS[index]]));
}

function readWith(grid: Grid, symbols: readonly string[], key: Key, table: Table): Candidate[] {
  const { roles, meaning } = key;
  const doubt = table.doubt + key.doubt;
  const tiles = grid.flat().filter((symbol) => (roles.get(symbol) ?? "?") === "?");
  const counts = new Map<string, number>();
  for (const symbol of tiles) {
    const face = roles.get(symbol) ?? symbol;
    counts.set(face, (counts.get(face) ?? 0) + 1);
  }
  const faces = [...counts.keys()].filter((face) => face !== "?");
  const odd = [...counts].filter(([, count]) => count % 2 === 1).sort((one, other) => one[1] - other[1]);
  const oddDoubt = odd.length > 0 ? DOUBT.unpaired + (DOUBT_FOR_ALL_ODD * odd.length) / tiles.length : 0;
  const refuse = (problem: ImportProblem): Candidate[] => [refusal(problem, doubt + oddDoubt)];
  if (tiles.length === 0) return refuse({ code: "noTiles" });

  const area = cropped(grid, (symbol) => roles.get(symbol) !== ".");
  const [rows, cols] = [area.length, widthOf(area)];
  const [rarest, count] = odd.at(0) ?? ["", 0];
  const singles = odd.length > MAX_GAME_FACES ? [] : faces.filter((face) => counts.get(face) === 1);
  const stray = singles.map((face) => straySymbol(grid, face, symbols)).find(Boolean);
  if (stray) return refuse(stray);
  if (odd.length > 2 && odd.length * 2 > tiles.length) return refuse({ code: "notABoard", symbol: excerpt(rarest) });
  if (rows === 1 && cols > MAX_SIDE) return refuse({ code: "noRowLength", count: cols });
  if (rows > MAX_SIDE || cols > MAX_SIDE) return refuse({ code: "boardTooLarge", rows, cols, limit: MAX_SIDE });
  const tooMany: ImportProblem = { code: "tooManyFaces", count: faces.length, limit: MAX_GAME_FACES };
  if (faces.length > FACE_SYMBOLS.length) return refuse(tooMany);

  const written = new Map([...roles, ...faceSymbols(faces, symbols)]);
  const textOf = (cells: Grid): string => {
    const width = widthOf(cells);
    return cells
      .map((row) =>
        row
          .map((symbol) => written.get(symbol))
          .join("")
          .padEnd(width, "."),
      )
      .join("/");
  };
  const unpaired: ImportProblem | null = count > 0 ? { code: "oddFace", symbol: excerpt(rarest), count } : null;
  const problem = faces.length > MAX_GAME_FACES ? tooMany : unpaired;
  const reading = { shape: textOf(area), meaning, leftOut: table.leftOut, problem, doubt: doubt + oddDoubt };
  // In the game's own text a border is there on purpose: tiles can slide into it.
  const ownBorder =
    symbols.every((symbol) => written.get(symbol) === symbol) && Math.max(grid.length, widthOf(grid)) <= MAX_SIDE;
  if (!ownBorder) return [reading];
  return [reading, { ...reading, shape: textOf(grid), meaning: "withBorder", doubt: reading.doubt + DOUBT.slight }];
}

export function readTable(table: Table): Candidate[] {
  const all = cropped(table.cells.map((row) => row.map(symbolIn)));
  // Where 0 marks the holes, a row of blanks is no row of the board.
  const grid = all.some((row) => row.includes("0")) ? all.filter((row) => row.some(Boolean)) : all;
  if (grid.length === 0) return [refusal({ code: "noTiles" }, table.doubt)];
  const symbols = [...new Set(grid.flat())];
  const uneven = unevenRows(grid, symbols);
  if (uneven) return [refusal(uneven, table.doubt + DOUBT.unreadable)];
  return keysFor(symbols).flatMap((key) => readWith(grid, symbols, key, table));
}
