// Writes random boards in every notation and reads them back, and feeds the importer text that is no board.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ImportError, importBoard } from "../../src/importer/index.ts";
import { readPlan } from "../../src/modes/plans.ts";
import { createRandom, FACE_SYMBOLS, pick, shuffled } from "../../src/rules/index.ts";
import PASTED from "../fixtures/pasted-boards.json";
import { check } from "../support/property.ts";
import { renamed, shapesOf } from "./support.ts";

const EMOJI = ["🐱", "🐶", "❤️", "👍🏽", "👍", "🇨🇳", "🇯🇵", "👨‍👩‍👧", "1️⃣", "🀄", "🍎", "☀️"];
const NAMES = "cat dog fox owl bee ant elk hen pig yak cow bat".split(" ");
const TITLES = ["Level 3: the gate", "第十二关", "# the old bridge", "My board (hard)", "Butterfly\n", "MAP 7"];

/**
 * A board with at least three rows and columns, as rows of cells. Its first and last row have tiles in their corners,
 * so it has no empty border, and two tiles side by side, so it can't be taken for cells that are set apart.
 */
function randomBoard(random, { mask, holes = true, walls = false, dealt = false }) {
  const [rows, cols] = [3 + random(10), 4 + random(random(8) === 0 ? 37 : 9)];
  const cells = Array.from({ length: rows * cols }, (_, place) => {
    const [row, col] = [Math.floor(place / cols), place % cols];
    const forced = col === row % cols || (row === 0 && (col < 3 || col === cols - 1)) || place === rows * cols - 1;
    return forced ? "?" : pick(["?", "?", "?", holes ? "." : "?", walls ? "#" : "?"], random);
  });
  const tiles = () => [...cells.keys()].filter((place) => cells[place] === "?");
  if (tiles().length % 2 === 1) cells[2] = ".";
  for (const [index, place] of mask ? [] : shuffled(tiles(), random).entries()) {
    const face = (index >> 1) % EMOJI.length;
    if (!dealt || face % 4 !== 3) cells[place] = FACE_SYMBOLS[face];
  }
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
}

const spelled = (board, hole, face, wall = "#") =>
  board.map((row) => row.map((cell) => ({ ".": hole, "#": wall })[cell] ?? face(FACE_SYMBOLS.indexOf(cell), cell)));
const lines = (rows, between = "") => rows.map((row) => row.join(between)).join("\n");
const separator = (random) => pick([" ", "  ", ",", ", ", ";", "\t", "，", "|"], random);
const numbers = (board, from = 1) => spelled(board, 0, (face) => from + Math.max(0, face), -1);
const bordered = (rows) => [rows[0].map(() => 0), ...rows, rows[0].map(() => 0)].map((row) => [0, ...row, 0]);
const columnName = (col) => (col < 26 ? "" : "A") + String.fromCharCode(65 + (col % 26));

function drawing(marks) {
  return (board, random) => {
    const [hole, mark] = pick(marks, random);
    return lines(spelled(board, hole, () => mark));
  };
}

function inCode(rows, random) {
  const [open, close] = pick(["[]", "{}", "()"], random);
  const inner = rows.map((row) => `  ${open}${row.join(", ")}${close}`).join(pick([",\n", ",", ", // row\n"], random));
  return pick(
    [
      JSON.stringify(rows),
      JSON.stringify({ name: "Level 1", size: [rows.length, rows[0].length], map: rows }),
      JSON.stringify({ width: rows[0].length, data: rows.flat() }),
      `int map[${rows.length}][${rows[0].length}] = ${open}\n${inner},\n${close};`,
    ],
    random,
  );
}

const NOTATIONS = {
  "a mask of ones and zeros": [
    { mask: true },
    (board, random) => lines(numbers(board), pick(["", separator(random)], random)),
  ],
  "a mask as a nested array": [{ mask: true }, (board, random) => inCode(numbers(board), random)],
  "faces as a nested array": [{ walls: true }, (board, random) => inCode(numbers(board, 7), random)],
  "a mask drawn with one letter": [{ mask: true }, drawing([".X", ".o", "-x", "_M", ".#", "·*", "0X"])],
  "spaces as holes, and a ragged edge": [
    { mask: true },
    (board, random) => drawing([" *", " #", " X", "　口"])(board, random).replace(/[ 　]+$/gm, ""),
  ],
  "squares from a chat": [{ mask: true }, drawing([["⬜", "🟥"], ["⬜️", "⬛"], ["⬛", "🟩"], "□■", ["⚪", "🔴"]])],
  "numbers of two digits as faces": [{}, (board, random) => lines(numbers(board, 10), separator(random))],
  "numbers in columns, with spaces as holes": [
    {},
    (board) =>
      lines(
        spelled(board, "  ", (face) => 10 + face),
        " ",
      ).replace(/ +$/gm, ""),
  ],
  "numbered, quoted or tagged rows": [
    { mask: true },
    (board, random) => {
      const margins = [
        (row, at) => `${at + 1}: ${row}`,
        (row) => `> ${row}`,
        (row) => `<row>${row}</row>`,
        (row) => `${row} // a row`,
      ];
      return lines(numbers(board), pick(["", " ", ","], random))
        .split("\n")
        .map(pick(margins, random))
        .join("\n");
    },
  ],
  "emoji as a chat spells them out": [
    {},
    (board) => lines(spelled(board, ":white_large_square:", (face) => `:${NAMES[face]}:`)),
  ],
  "numbers inside a border of zeros": [{}, (board, random) => lines(bordered(numbers(board)), separator(random))],
  "-1 as a wall": [{ walls: true }, (board, random) => lines(numbers(board), separator(random))],
  "a line with the size on top": [
    {},
    (board, random) => {
      const size = shuffled([board.length, board[0].length], random).join(pick([" ", ",", "x", " × "], random));
      return `${size}\n${lines(numbers(board), separator(random))}`;
    },
  ],
  "a spreadsheet with its headers": [
    {},
    (board, random) => {
      const cells = pick([numbers(board), spelled(board, "", (_, cell) => cell)], random);
      const rows = [["", ...board[0].map((_, col) => columnName(col))], ...cells.map((row, at) => [at + 1, ...row])];
      return lines(rows, pick(["\t", ",", ";"], random));
    },
  ],
  "emoji as faces": [
    {},
    (board, random) =>
      lines(
        spelled(board, "⬜", (face) => EMOJI[face]),
        pick(["", " ", ","], random),
      ),
  ],
  "names as faces": [
    {},
    (board, random) =>
      lines(
        spelled(board, "-", (face) => NAMES[face]),
        separator(random),
      ),
  ],
  "the game's own board text": [
    { walls: true, dealt: true },
    (board, random) => lines(board, pick(["", " ", ","], random)).replaceAll("\n", pick(["\n", "/"], random)),
  ],
};

test.each(Object.entries(NOTATIONS))("%s is read back, with or without a title", (_, [options, write]) => {
  check(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(String(seed));
      const board = randomBoard(random, options);
      const title = pick(["", `${pick(TITLES, random)}\n`], random);
      const text = `${title}${write(board, random)}${pick(["", "\n"], random)}`.replaceAll(
        "\n",
        pick(["\n", "\r\n"], random),
      );
      expect(shapesOf(text)[0], text).toBe(renamed(lines(board).replaceAll("\n", "/")));
    }),
    100,
  );
});

const PIECES = [
  ..."01ab?#.,;|/\t\n\n  []{}()\"':=-x",
  "-1",
  "10",
  "🐱",
  "⬜",
  "\u200d",
  "\ud83d",
  "Level ",
  "//",
  "2 2\n",
  "</row>",
  "1: ",
  "0 0\n",
  "\n\n",
];
const damaged = fc
  .tuple(fc.constantFrom(...PASTED), fc.nat(40), fc.nat(3), fc.constantFrom("", ...PIECES))
  .map(([{ text }, at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));

function expectPlayableOrRefused(text) {
  let readings = [];
  try {
    readings = importBoard(text);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    expect(error.message).toMatch(/^[A-Z].+\.$/s);
    return;
  }
  expect(readings.length).toBeGreaterThan(0);
  for (const { shape } of readings) expect(readPlan({ board: shape }).shape).toBe(shape.replaceAll("/", "\n"));
}

test("any text gives boards that can be played, or the importer's own error", () => {
  const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: "max" }).map((all) => all.join(""));
  check(fc.property(fc.oneof(fc.string({ unit: "binary" }), pieces, damaged), expectPlayableOrRefused), 4000);
});

test.each(["[", "[1]", "[1,1],", "1\n", " ", "\t", "a b\n\n", "🐱", '"', "Level 1\n", "/", "a,", "constructor "])(
  "so does %j, repeated up to the limit",
  (piece) => expectPlayableOrRefused(`${piece.repeat(19_990 / piece.length)}x`),
);
