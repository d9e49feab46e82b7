// Boards as people keep them elsewhere, each with the reading that must come first or the cause of its refusal.
import { describe, expect, test } from "vitest";
import { importBoard, readingsOf } from "../../src/importer/index.ts";
import { FACE_SYMBOLS } from "../../src/rules/index.ts";
import PASTED from "../fixtures/pasted-boards.json";
import { problemIn, renamed, shapesOf } from "./support.ts";

const SAVED_AS = {
  "as it is": (text) => text,
  "with CRLF and a byte-order mark": (text) => `\ufeff${text.replace(/\r?\n/g, "\r\n")}\r\n`,
  "with blank lines": (text) => `\n\n${text.replace(/\r?\n/g, "\n\n")}\n\n`,
  "with spaces after its rows": (text) => text.replace(/\r?\n|$/g, "  \n"),
  "under a title": (text) => `My first board\n${text}`,
  "under a Chinese title": (text) => `第三关\n${text}`,
  "between a comment and a note": (text) => `// gate\n${text}\n\nMade by Mei, 2024/01/02`,
  "in a code fence": (text) => `\`\`\`text\n${text}\n\`\`\``,
};

describe.each(Object.entries(SAVED_AS))("%s", (_, saved) => {
  test.each(PASTED)("$kind", ({ text, first }) => {
    expect(shapesOf(saved(text))[0]).toBe(first);
  });
});

test.each([
  ["10 11 12/12 11 10", "abc/cba"],
  ["０１１０\n１１１１", ".??./????"],
  ["0, 1, 1, 0,\n1, 1, 1, 1", ".??./????"],
  ["0110,1111", ".??./????"],
  ["0110 1111 1111", ".??./????/????"],
  ['"0110",\n"1111"', ".??./????"],
  ["0110,,\n1111,,", ".??./????"],
  ["0.0 1.0\n0.0 1.0\n1.0 1.0", ".?/.?/??"],
  ["1,0;2,0\n2,0;1,0", "ab/ba"],
  ["TRUE,FALSE,TRUE\nTRUE,FALSE,TRUE", "?.?/?.?"],
  ["1 -1 1\n1 0 1", "?#?/?.?"],
  ["01 02 00\n2 1 0\n3 0 3", "ab./ba./c.c"],
  ["00000\n03730\n07000", "aba/b.."],
  ["1 2; 2 1", "ab/ba"],
  ["[1 2; 2 1]", "ab/ba"],
  ["##..##\n######", "??..??/??????"],
  [" ## \n####", ".??./????"],
  ["-xx-\nxxxx", ".??./????"],
  ["OXXO\nXXXX", ".??./????"],
  ["XX##\nXX..", "??##/??.."],
  ["..XX\nXXXXXX", "..??../??????"],
  ["  * *\n* * * *", ".??./????"],
  ["*  *\n*  *", "?..?/?..?"],
  ["* * *\n * *\n  *", "?.?.?/.?.?./..?.."],
  ["XX  XX\nXX  XX", "??..??/??..??"],
  [" ab\nbcca", ".ab./bcca"],
  ["　口口\n口口口口", ".??./????"],
  ["+----+\n| ** |\n|****|\n+----+", ".??./????"],
  ["⬛🟩🟩⬛\n🟩🟩🟩🟩", ".??./????"],
  ["⬜️⬛⬛⬜\n⬛⬛⬛⬛", ".??./????"],
  ["□■■□\n■■■■", ".??./????"],
  ["⬜🟥🟦\n🟦🟥🧱", ".ab/ba#"],
  ["👨‍👩‍👧🇨🇳👍🏽❤\n❤️👍🏽🇨🇳👨‍👩‍👧", "abcd/dcba"],
  ["🐱 🐶\n🐶 🐱", "ab/ba"],
  ["1️⃣2️⃣\n2️⃣1️⃣", "ab/ba"],
  ["东南西\n西南东", "abc/cba"],
  ["Cat dog\ndog cat", "ab/ba"],
  ["一万、二筒\n二筒、一万", "ab/ba"],
  ['"a, b",c\nc,"a, b"', "ab/ba"],
  ["x\t\tx\nx\tx", "?.?/??."],
  ["4 2\n1 2 3 4\n4 3 2 1", "abcd/dcba"],
  ["2x4\n0110\n1111", ".??./????"],
  ["2,4,,\n1,2,3,4\n4,3,2,1", "abcd/dcba"],
  ["2\n4\n0110\n1111", ".??./????"],
  ["2 4 4\n1 2 3 4\n4 3 2 1", "abcd/dcba"],
  ["2 3\n1 2 3 3 2 1", "abc/cba"],
  ["2 2\n1 3\n3 1", "ab/ba"],
  ["3 2\n1 1\n3 2\n4 4", "ab/cc/ab/dd"],
  ["rows=2\ncols=4\n0110\n1111", ".??./????"],
  ["Heart\n ** \n****", ".??./????"],
  ["Heart\nabba\nc..c", "abba/c..c"],
  ["Gate\n====\n0110\n1111", ".??./????"],
  ["Level 3 (easy, small)\nabba\nc..c", "abba/c..c"],
  ["[Level 1]\n0110\n1111", ".??./????"],
  ["Garden,,,\n,,,\n,A,B,C\n1,x,y,z\n2,z,y,x", "abc/cba"],
  ["A\tB\tC\n1\tx\ty\tz\n2\tz\ty\tx", "abc/cba"],
  ["  A B C\n1 x y z\n2 z y x", "abc/cba"],
  [",0,1,2\n0,5,6,7\n1,7,6,5", "abc/cba"],
  ["row;C;D\n5;1;2\n6;2;1", "ab/ba"],
  ["A,B,C,D\n0,1,1,0\n1,1,1,1", ".??./????"],
  ["|   | A | B |\n|---|---|---|\n| 1 | x | y |\n| 2 | y | x |", "ab/ba"],
  ["int map[2][4] = {\n  {0, 1, 1, 0}, // top\n  {1, 1, 1, 1}\n};", ".??./????"],
  ["np.array([[0 1 1 0]\n [1 1 1 1]])", ".??./????"],
  ["[0,1,1,0],\n[1,1,1,1]", ".??./????"],
  ["((0, 1), (0, 1), (1, 1))", ".?/.?/??"],
  ['{"name": "Gate", "size": [2, 4], "map": [[0,1,1,0],[1,1,1,1]]}', ".??./????"],
  ['{"rows": 2, "cols": 4, "data": [0,1,1,0,1,1,1,1]}', ".??./????"],
  ["const level = [\n  0,1,1,0,\n  1,1,1,1,\n];", ".??./????"],
  ['[" ** ", "****"]', ".??./????"],
  ['[["cat", null, "dog"], ["dog", "", "cat"]]', "a.b/b.a"],
  ['{"board": "a??a/#..#"}', "a??a/#..#"],
  [
    JSON.stringify(
      [
        [1, 2],
        [2, 1],
      ],
      null,
      2,
    ),
    "ab/ba",
  ],
  ["https://example.org/?mode=custom&board=a%3F%3Fa%2F%23..%23&seed=1", "a??a/#..#"],
  ["a 0 ? ?\n0 a . .", "ab??/ba.."],
  ["ab/ba", "ab/ba"],
  ["1  1  1\n1  1  1", "???/???"],
  [" **\n****\n\n*  *", ".??./????/..../?..?"],
  [" 2  2\n 1  1", "aa/bb"],
  ["#0##\n0SS#", "#a##/abb#"],
  ["Garden\nadreen\nadrnff", "abcdde/abceff"],
  ["0110 0110\n1111 1111", ".??..??./????????"],
  ["0b0110\n0b1111", ".??./????"],
  ["1. 0110\n2. 1111", ".??./????"],
  ["row 1: 0 1 1 0\nrow 2: 1 1 1 1", ".??./????"],
  ["> 0110\n> 1111", ".??./????"],
  ["0110 // top\n1111 // bottom", ".??./????"],
  ["0 1 1 0  # top\n1 1 1 1  # bottom", ".??./????"],
  ["cat # dog\ndog # cat", "a#b/b#a"],
  ["0110\\n1111", ".??./????"],
  ['name: gate\nrows:\n  - "X..X"\n  - "XXXX"', "?..?/????"],
  ["const m = `\nX..X\nXXXX\n`;", "?..?/????"],
  ["[[1,undefined,undefined,1],[1,1,1,1]]", "?..?/????"],
  ["<map><row>1,0,0,1</row><row>1,1,1,1</row></map>", "?..?/????"],
  ['{"map":"1001,1111"}', "?..?/????"],
  ['{"row":2,"col":4,"map":"1,0,0,1,1,1,1,1"}', "?..?/????"],
  ["✅❌❌✅\n✅✅✅✅", "?..?/????"],
  ["🤍❤️❤️🤍\n❤️❤️❤️❤️", ".??./????"],
  ["🐱❌🐶\n🐶❌🐱", "abc/cba"],
  ["Mei: ⬜🟥🟥⬜\n🟥🟥🟥🟥", ".??./????"],
  ["[微笑][玫瑰]\n[玫瑰][微笑]", "ab/ba"],
  ["[x][ ][x]\n[x][ ][x]", "?.?/?.?"],
  ["ab…c\nbac...", "ab...c/bac..."],
  ["10    12\n   10 12", "a.b/.ab"],
  ["10 11\n   11 10", "ab/ba"],
  ["10-11-12\n12-11-10", "abc/cba"],
  ["1.png 2.png\n2.png 1.png", "ab/ba"],
  [" 1-1 2\n 2-1 1", "a#b/b#a"],
  ["2 3 3\n1 2 3\n3 2 1", "abc/cba"],
  ["(2, 4)\n1 2 3 4\n4 3 2 1", "abcd/dcba"],
  ["3 4\n1 2 3 4\n0 0 0 0\n4 3 2 1\n1\n1 1 3 4\n0 0", "abcd/..../dcba"],
  ["GATE\nabba\nc..c", "abba/c..c"],
  ["2024-01-02\n\nabba\nc..c", "abba/c..c"],
  ["Level 3: abba/c..c", "abba/c..c"],
  ["城门\n东南西\n西南东", "abc/cba"],
  ["Cats and dogs\ncat dog fox\nfox dog cat", "abc/cba"],
  ["1\tx\ty\n2\ty\tx", "ab/ba"],
  ["┌───┬───┐\n│ a │ b │\n├───┼───┤\n│ b │ a │\n└───┴───┘", "ab/ba"],
])("%j is %s", (text, first) => {
  expect(shapesOf(text)[0]).toBe(first);
});

test("the game's own text keeps its symbols, and its border is offered", () => {
  expect(importBoard("..../.Z9./.9Z.").map(({ shape }) => shape)).toEqual(["Z9/9Z", "..../.Z9./.9Z."]);
});

test("the other readings follow where there is doubt, and only there", () => {
  expect(shapesOf("0110\n1111")).toEqual([".??./????", "abba/bbbb", "?..?"]);
  expect(shapesOf("0 1 2\n2 1 0")).toEqual([".ab/ba.", "abc/cba"]);
  expect(shapesOf("papa\n\nxyyx\nc..c")).toEqual(["abab/cddc/e..e", "abba/c..c"]);
  expect(shapesOf("1,-1,1")).toContain("?.?");
  for (const text of ["10 11 12\n12 11 10", "a??a/#..#", "🐱🐶❤️\n❤️🐶🐱"]) expect(shapesOf(text)).toHaveLength(1);
});

test("a reading says what it left out", () => {
  expect(importBoard("Level 3: the gate\n2 2\nab\nba")[0].leftOut).toEqual(["Level 3: the gate", "2 2"]);
});

test.each([
  "Level 1\n0110\n1111\nLevel 2\n101\n101",
  "Level 1\n0110\n1111\n\nLevel 2\n101\n101",
  "[[[0,1,1,0],[1,1,1,1]], [[1,0,1],[1,0,1]]]",
])("each board of %j is a reading", (text) => {
  expect(importBoard(text)).toMatchObject([
    { shape: ".??./????", part: 1 },
    { shape: "?.?/?.?", part: 2 },
  ]);
});

const pairsOf = (count) => Array.from({ length: count }, (_, face) => `${face + 1} ${face + 1}`);
const inTens = (pairs) => pairs.map((pair, index) => pair + (index % 5 === 4 ? "\n" : " ")).join("");

test.each([
  ["", { code: "noTiles" }],
  ["0 0\n0 0", { code: "noTiles" }],
  ["111\n101\n110", { code: "oddFace", symbol: "?", count: 7 }],
  ["10 11 12\n12 11 13", { code: "oddFace", symbol: "10", count: 1 }],
  ["Level 3\n🐱🐶🐱\n🐶🐱⬜", { code: "oddFace", symbol: "🐱", count: 3 }],
  ["abbc\n????\n????", { code: "oddFace", symbol: "a" }],
  ["Abba\nc..c\nd..d", { code: "oddFace" }],
  ["Abcd\ndcba\neffe", { code: "oddFace", symbol: "A" }],
  ["oooo\noooo\noo o", { code: "oddFace", symbol: "?", count: 11 }],
  ["1,0\n1,1\n1,1\n1,1", { code: "oddFace", symbol: "?", count: 7 }],
  ["1 1 1\n1 1 1\n1 1 1\n1 0 1", { code: "oddFace", symbol: "?", count: 11 }],
  ["abc\nabba\nc..c", { code: "unevenRows", row: 2 }],
  ["0110\n11\n1111", { code: "unevenRows", row: 2, length: 2, expected: 4 }],
  ["10 11 12\n12 11 10\n13 13", { code: "unevenRows", row: 3, length: 2, expected: 3 }],
  ["[[1,1],[1,1,1,1]]", { code: "unevenRows", row: 2 }],
  ["0110\n1111\n11x1", { code: "unknownSymbol", row: 3, col: 3, symbol: "x" }],
  ["ab\nb!", { code: "unknownSymbol", row: 2, col: 2, symbol: "!" }],
  ["inf\t1\t1\t0\n1\t1\t1\t1\n1\t0\t0\t1", { code: "unknownSymbol", row: 1, col: 1, symbol: "inf" }],
  ["1,1\n1,1\nabout 0,0", { code: "unknownSymbol", row: 3, col: 1 }],
  ["0,N/A\n1,1", { code: "unknownSymbol", row: 1, col: 2 }],
  ["3 4\n1 2 3 4\n4 3 2 1", { code: "sizeMismatch", size: "3 4", rows: 2, cols: 4 }],
  ["[[1,1],[1,1],", { code: "bracketLeftOpen" }],
  [`[${"1,".repeat(48)}]`, { code: "noRowLength", count: 48 }],
  ["Please send me the board tomorrow", { code: "notABoard" }],
  ["11\n".repeat(41), { code: "boardTooLarge", rows: 41, cols: 2 }],
  [inTens(pairsOf(45)), { code: "tooManyFaces", count: 45 }],
  [inTens(pairsOf(FACE_SYMBOLS.length + 3)), { code: "tooManyFaces", count: 65 }],
  ["1".repeat(20_001), { code: "textTooLong" }],
])("refusal %#", (text, problem) => {
  expect(problemIn(text)).toMatchObject(problem);
});

test("an odd board is still laid out, so that the editor can mend it", () => {
  expect(renamed(readingsOf("10 11 12\n12 11 13")[0].shape)).toBe("abc/cbd");
});

test("a board of the largest size may stand in a border", () => {
  const rows = ["0".repeat(42), ...Array(40).fill(`0${"1".repeat(40)}0`), "0".repeat(42)];
  expect(shapesOf(rows.join("\n"))[0]).toBe(Array(40).fill("?".repeat(40)).join("/"));
});
