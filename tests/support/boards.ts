// Boards for tests, and a slow, plain reading of the link rule to hold the fast one against.
import fc from "fast-check";
import {
  copyBoard,
  createRandom,
  deal,
  EMPTY,
  formatBoard,
  formatIce,
  InputError,
  parseGrid,
  SHIFT_NAMES,
  shuffled,
  tilePlaces,
  withIce,
} from "../../src/rules/index.ts";

export const boardOf = (text, ice = "") => withIce(parseGrid(text), ice);
export const oneLine = (text) => text.replaceAll("\n", "/");
export const textOf = (board) => oneLine(formatBoard(board));
export const iceOf = (board) => oneLine(formatIce(board));

/** The problem that `run` is refused with, or null. */
export function problemOf(run) {
  try {
    run();
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.problem;
    throw error;
  }
}

/** Walks every path of at most two turns, a cell at a time. */
export function joined({ rows, cols, cells }, from, to) {
  const headings = [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ];
  const walk = (fromRow, fromCol, heading, turns) => {
    const [row, col] = [fromRow + headings[heading][0], fromCol + headings[heading][1]];
    if (row < -1 || col < -1 || row > rows || col > cols) return false;
    const inside = row >= 0 && col >= 0 && row < rows && col < cols;
    if (inside && cells[row * cols + col] !== EMPTY) return row * cols + col === to;
    if (walk(row, col, heading, turns)) return true;
    return turns < 2 && [1, 3].some((turn) => walk(row, col, (heading + turn) % 4, turns + 1));
  };
  return [0, 1, 2, 3].some((heading) => walk(Math.floor(from / cols), from % cols, heading, 0));
}

/** Every pair of loose tiles with a path, whatever their faces. */
export function joinedPairs(board) {
  const loose = tilePlaces(board).filter((place) => !board.frozen[place]);
  return loose.flatMap((from) => loose.filter((to) => to > from && joined(board, from, to)).map((to) => [from, to]));
}

export const legalPairs = (board) => joinedPairs(board).filter(([from, to]) => board.cells[from] === board.cells[to]);

/** Plans of up to `side` × `side` cells, with gaps, walls and ice unless `palette` leaves them out (`*` is ice). */
export function plans(side, palette = "????????*.#") {
  const size = fc.integer({ min: 2, max: side });
  const marks = fc.array(fc.constantFrom(...palette), { minLength: side * side, maxLength: side * side });
  return fc
    .record({ rows: size, cols: size, marks, shift: fc.constantFrom(...SHIFT_NAMES), spread: fc.nat(100) })
    .map(({ rows, cols, marks, shift, spread }) => {
      const cells = marks.slice(0, rows * cols);
      const tiles = cells.flatMap((mark, place) => ("?*".includes(mark) ? [place] : []));
      if (tiles.length % 2 === 1) cells[tiles.pop()] = ".";
      const text = Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join("")).join(
        "\n",
      );
      const ice = text.includes("*") ? text.replace(/[?#]/g, ".") : "";
      const kinds = Math.ceil(((tiles.length / 2) * (spread + 1)) / 101);
      return { shape: text.replaceAll("*", "?"), ice, kinds, shift, time: 0 };
    })
    .filter((plan) => plan.kinds > 0);
}

/** A plain shuffle, which may or may not be clearable. */
export function scrambled(plan, seed) {
  const board = copyBoard(deal({ ...plan, seed }).board);
  const places = tilePlaces(board);
  const faces = shuffled(
    places.map((place) => board.cells[place]),
    createRandom(seed),
  );
  for (const [index, place] of places.entries()) board.cells[place] = faces[index];
  return board;
}

export const seeds = fc.nat().map(String);
