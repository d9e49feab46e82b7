import fc from "fast-check";
import { expect, test } from "vitest";
import { FACE_SYMBOLS, formatBoard, parseBoard, rectangle, withIce } from "../../src/rules/index.ts";
import { iceOf, problemOf, textOf } from "../support/boards.ts";
import { mutatedText } from "../support/mutations.ts";
import { check } from "../support/property.ts";

test.each([
  ["lines", "a.#?\n?Z Za"],
  ["slashes", "a.#?/?ZZa/"],
  ["CRLF and a byte-order mark", "\ufeffa.#?\r\n?ZZa\r\n"],
  ["bare CR", "a.#?\r?ZZa"],
  ["blank lines and spaces", "\n  a.#?  \n \n  ?ZZa\n\n"],
  ["a Chinese keyboard", "ａ。＃？／？\u3000ＺＺａ"],
  ["cells set apart", "a . # ?\n?\u00a0Z Z a"],
  ["commas", "a, ,#,?\n ? , Z,Z,a"],
  ["full-width commas", "a，，#，?\n?，Z，Z，a"],
  ["semicolons", "a;;#;?\r\n?;Z;Z;a\r\n"],
  ["tabs", "a\t\t#\t?\n?\tZ\tZ\ta"],
  ["quoted fields", '"a","","#","?"\n"?","Z","Z","a"'],
])("reads %s", (_, text) => {
  expect(formatBoard(parseBoard(text))).toBe("a.#?\n?ZZa");
});

test("empty fields at the ends of a row, and a row of them, are empty cells", () => {
  expect(textOf(parseBoard("\ta\t\n\t\t\na\t\t\n"))).toBe(".a./.../a..");
});

test("all 62 symbols are kept as given", () => {
  const text = FACE_SYMBOLS.repeat(2).match(/.{31}/g).join("\n");
  expect(formatBoard(parseBoard(text))).toBe(text);
});

test("40 × 40 is read, with separators too", () => {
  expect(parseBoard(`${Array(40).fill(" a ").join(",")}\r\n`.repeat(40))).toMatchObject({ rows: 40, cols: 40 });
});

test.each([
  ["", { code: "noTiles" }, /no tiles/],
  [".#/#.", { code: "noTiles" }, /no tiles/],
  ["aa/b", { code: "unevenRows", row: 2, length: 1, expected: 2 }, /Row 2/],
  ["aa/bb/ccc", { code: "unevenRows", row: 3, length: 3, expected: 2 }, /Row 3/],
  ["aab/b.@", { code: "unknownSymbol", row: 2, col: 3, symbol: "@" }, /“@” in row 2, column 3/],
  ["a🀄a", { code: "unknownSymbol", row: 1, col: 2, symbol: "🀄" }, /🀄/],
  ["a,bb,a", { code: "unknownSymbol", row: 1, col: 2, symbol: "bb" }, /“bb”/],
  ["aaAb/bbb.", { code: "oddFace", symbol: "A", count: 1 }, /“A”/],
  ["???", { code: "oddFace", symbol: "?", count: 3 }, /“\?”/],
  ["a".repeat(41), { code: "boardTooLarge", rows: 1, cols: 41, limit: 40 }, /41 columns/],
  ["aa/".repeat(41), { code: "boardTooLarge", rows: 41, cols: 2, limit: 40 }, /41 rows/],
  ["a".repeat(20_001), { code: "textTooLong", limit: 20_000 }, /20000/],
])("refusal %# names its cause", (text, problem, message) => {
  expect(problemOf(() => parseBoard(text))).toEqual(problem);
  expect(() => parseBoard(text)).toThrow(message);
});

test("an ice map freezes tiles only, and must fit", () => {
  const board = parseBoard("a#/.a");
  expect(iceOf(withIce(board, "../.*"))).toBe("../.*");
  expect(iceOf(board)).toBe("");
  for (const map of ["*.", "*.../", ".*/..", "../*.", "x./.."]) {
    expect(
      problemOf(() => withIce(board, map)),
      map,
    ).toEqual({ code: "iceMismatch" });
  }
});

test("an odd rectangle leaves its last cell empty, and needs a pair", () => {
  expect(rectangle(3, 3)).toBe("???\n???\n??.");
  expect(problemOf(() => rectangle(1, 1))).toEqual({ code: "noPair", rows: 1, cols: 1 });
});

test("damaged text gives a named error, or a board that reads back the same", () => {
  const texts = fc.oneof(mutatedText("ab.#\n??ba\n...."), mutatedText("a,,b\r\nb,#,a"), fc.string({ unit: "binary" }));
  let accepted = 0;
  check(
    fc.property(texts, (text) => {
      if (problemOf(() => parseBoard(text))) return;
      accepted++;
      expect(parseBoard(formatBoard(parseBoard(text)))).toEqual(parseBoard(text));
    }),
    1000,
  );
  expect(accepted).toBeGreaterThan(0);
});
