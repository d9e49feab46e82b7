// The editor's edits, fields, pictures and history, without a page.
import fc from "fast-check";
import { expect, test } from "vitest";
import { preparing } from "../../src/modes/dealing.ts";
import { testRequest } from "../../src/modes/descriptors/custom.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { FACE_SYMBOLS, finish } from "../../src/rules/index.ts";
import { recorded, redone, startHistory, undone } from "../../src/ui/editor/history.ts";
import { isWholeBoard, offersForTyped } from "../../src/ui/editor/offers.ts";
import { areaAt, mending, mirrored, painted } from "../../src/ui/editor/painting.ts";
import { draftOf, kindsOf, picturesOf, planOf, sheetOf, withFields, withSize } from "../../src/ui/editor/sheet.ts";
import { problemOf } from "../support/boards.ts";
import { check } from "../support/property.ts";

const sheet = (board, fields = {}) => sheetOf({ board, name: "", kinds: "", time: "", shift: "none", ...fields }, "s");

test("cells that were cut off come back, round what was painted meanwhile", () => {
  const small = withSize(withSize(sheet("abc/def/ghi"), { rows: 2 }), { cols: 1 });
  expect(small.rows).toEqual(["a", "d"]);
  const repainted = { ...small, rows: ["#", "d"] };
  expect(withSize(withSize(repainted, { rows: 4 }), { cols: 3 }).rows).toEqual(["#bc", "def", "ghi", "..."]);
});

test("a fill stops at other cells and does not cross corners, and mirrors repeat a cell", () => {
  const rows = ["??#?", "?#??", "#???"];
  expect(painted(rows, areaAt(rows, { row: 0, col: 0 }), ".")).toEqual(["..#?", ".#??", "#???"]);
  const corners = mirrored([{ row: 0, col: 1 }], { rows: 3, cols: 4 }, { across: true, down: true });
  expect(painted(rows, corners, "a")).toEqual(["?aa?", "?#??", "#aa?"]);
});

test("mending makes any board with two tiles playable, and takes at most one away", () => {
  const cells = fc.array(fc.constantFrom(...`${FACE_SYMBOLS}????..#`), { minLength: 98, maxLength: 98 });
  const tiles = (rows) => rows.join("").replace(/[.#]/g, "").length;
  check(
    fc.property(cells, (symbols) => {
      const rows = `ab${symbols.join("")}`.match(/.{10}/g);
      const mended = mending(rows).rows;
      expect(planOf(sheet(mended.join("/"))).shape).toBe(mended.join("\n"));
      expect(tiles(mended)).toBe(tiles(rows) - (tiles(rows) % 2));
    }),
    200,
  );
  expect(mending(["???", "???", "???"]).rows).toEqual(["???", "?.?", "???"]);
  expect(mending(["aab", "cdd"]).rows).toEqual(["aa?", "?dd"]);
});

test("the editor shows each painted face with the picture that the game gives it", () => {
  const faces = fc.subarray([...FACE_SYMBOLS], { minLength: 1, maxLength: 20 });
  check(
    fc.property(faces, fc.integer({ min: 1, max: 40 }), (symbols, kinds) => {
      const row = symbols.join("").padEnd(20, ".");
      const edited = sheet([row, row, ...Array(4).fill("?".repeat(20))].join("/"), { kinds: String(kinds) });
      expect(picturesOf(edited)).toBe(finish(preparing(testRequest(planOf(edited), "s"))).pictures);
    }),
    30,
  );
});

test("a restarted test game hands its seed to the editor, whose link then deals the same", () => {
  const plan = planOf(sheet("a????a/??????"));
  const restarted = gameInfo(testRequest(plan, "first")).restarted("second");
  expect(gameInfo(restarted)).toMatchObject({ fromEditor: true, remembers: { draftSeed: "second" } });
  const linked = gameInLink(new URLSearchParams(queryFor(restarted)), { seed: "", date: "" });
  expect(gameInfo(linked).fromEditor).toBeUndefined();
  expect(finish(preparing(linked)).board).toBe(finish(preparing(restarted)).board);
});

test("the fields hold only what is in force", () => {
  expect(draftOf(sheet("????", { kinds: "x", time: "-1", shift: "odd" }))).toEqual(draftOf(sheet("????")));
  expect(problemOf(() => withFields(sheet("????"), { kinds: "3" })).code).toBe("moreFacesThanPairs");
  expect(problemOf(() => withFields(sheet("????"), { time: "1e3" })).code).toBe("outOfRange");
  const shrunk = withSize(withFields(sheet("????/????"), { kinds: "４" }), { rows: 1 });
  expect([kindsOf(shrunk), planOf(shrunk).kinds, kindsOf(withSize(shrunk, { rows: 2 }))]).toEqual([2, 2, 4]);
});

test("a stored draft that can't be read is kept as it was typed", () => {
  expect(draftOf(sheet("ab\nb!")).board).toBe("ab\nb!");
});

test("typed board text means what it says, and other notations are imported", () => {
  const rowsFor = (text) => offersForTyped(text).offers[0].rows.join("/");
  expect(["aa..", "0110\n1111", "10 11\n11 10"].map(rowsFor)).toEqual(["aa..", ".??./????", "ab/ba"]);
  expect(isWholeBoard("0110\n1111", "??????\n???", "???")).toBe(true);
  expect(isWholeBoard("\nab\nba", "??", "")).toBe(false);
});

test("history joins a run of typing, skips what changes nothing, and drops the future at a new step", () => {
  const run = Symbol();
  const steps = [
    { sheet: sheet("a"), run },
    { sheet: sheet("aa"), run },
    { sheet: sheet("aa") },
    { sheet: sheet("bb") },
  ];
  const history = steps.reduce(recorded, startHistory(sheet("??")));
  expect([...history.past, history.present].map((step) => step.sheet.rows[0])).toEqual(["??", "aa", "bb"]);
  expect(redone(redone(undone(undone(undone(history)))))).toEqual(history);
  expect(recorded(undone(history), { sheet: sheet("cc") }).future).toEqual([]);
});
