import fc from "fast-check";
import { expect, test } from "vitest";
import { languageFor } from "../../src/model/languages.ts";
import { checkLook, gameInLink, lookInLink, queryFor } from "../../src/modes/links.ts";
import { FACE_SYMBOLS } from "../../src/rules/index.ts";
import { problemOf } from "../support/boards.ts";
import { answer, move, reload, requests, start, textIn } from "../support/games.ts";
import { mutatedText } from "../support/mutations.ts";
import { check } from "../support/property.ts";

const LANGUAGES = ["en", "zh-Hans", "zh-Hant"];
const FRESH = { seed: "fresh", date: "2026-12-25" };

function read(text) {
  const query = new URLSearchParams(text);
  checkLook(query, LANGUAGES);
  const { language: tag, theme = null } = lookInLink(query);
  const language = tag ? languageFor([tag, "de", "zh-TW"], LANGUAGES) : null;
  return { language, theme, game: gameInLink(query, FRESH) };
}

const USUAL = { shape: Array(9).fill("?".repeat(16)).join("\n"), ice: "", kinds: 25, time: 0, shift: "none" };

test.each([
  ["", null],
  ["mode=classic", { mode: "classic", level: "easy", seed: "fresh", practice: false }],
  ["mode=classic&level=&seed=&lang=&theme=", { mode: "classic", level: "easy", seed: "fresh", practice: false }],
  ["mode=daily&seed=x", { mode: "daily", date: "2026-12-25" }],
  ["mode=custom", { mode: "custom", plan: USUAL, seed: "fresh" }],
  ["mode=zen&rows=&cols=&kinds=&time=&shift=&other=1", { mode: "zen", plan: USUAL, seed: "fresh" }],
  [
    "mode=custom&rows=1&cols=５&time=0",
    { mode: "custom", plan: { ...USUAL, shape: "????.", kinds: 2 }, seed: "fresh" },
  ],
  ["board=a%23/%23a", { mode: "custom", plan: { ...USUAL, shape: "a#\n#a", kinds: 1 }, seed: "fresh" }],
])("a value left out is no error: ?%s", (query, game) => {
  expect(read(query)).toEqual({ language: null, theme: null, game });
});

test("any link may choose the language and the theme", () => {
  expect(read("lang=zh-Hant&theme=mahjong")).toEqual({ language: "zh-Hant", theme: "mahjong", game: null });
});

test.each([
  ["zh-CN", "zh-Hans"],
  ["zh_cn", "zh-Hans"],
  ["cmn-Hans-CN", "zh-Hans"],
  ["ZH_HK", "zh-Hant"],
  ["en-GB", "en"],
  ["fr", "zh-Hant"],
])("lang=%s gives the nearest language, or else the browser's: %s", (tag, language) => {
  expect(read(`lang=${tag}`).language).toBe(language);
});

test.each([
  ["rows", "0"],
  ["rows", "10000"],
  ["cols", "41"],
  ["cols", "-3"],
  ["cols", "1e1"],
  ["kinds", "0"],
  ["kinds", "41"],
  ["kinds", "2.5"],
  ["time", "10000"],
  ["time", "soon"],
  ["shift", "sideways"],
  ["mode", "toString"],
  ["lang", "中文"],
  ["theme", "cars"],
])("%s=%s is named", (field, value) => {
  const query = { mode: "custom", [field]: value };
  expect(problemOf(() => read(query))).toMatchObject({ field, value });
  expect(() => read(query)).toThrow(new RegExp(`${field}.*“${value}”`));
});

test.each([
  ["mode=classic&level=insane", { field: "level", value: "insane" }],
  [`mode=classic&seed=${"x".repeat(201)}`, { code: "valueTooLong", field: "seed" }],
  ["mode=custom&rows=1&cols=1", { code: "noPair" }],
  ["mode=custom&rows=2&cols=2&kinds=3", { code: "moreFacesThanPairs", kinds: 3, pairs: 2 }],
  ["mode=custom&board=aab", { code: "oddFace", symbol: "b" }],
  ["mode=custom&board=aa&ice=*", { code: "iceMismatch" }],
  [`mode=custom&board=${FACE_SYMBOLS.repeat(2).match(/.{31}/g).join("/")}`, { code: "tooManyFaces", count: 62 }],
])("bad link %# is named", (query, problem) => {
  expect(problemOf(() => read(query))).toMatchObject(problem);
});

test("a game's link opens that game", () => {
  const seed = fc.string({ unit: "grapheme", minLength: 1 });
  const classic = fc.record({
    mode: fc.constant("classic"),
    level: fc.constantFrom("easy", "normal", "hard"),
    practice: fc.constant(true),
  });
  check(
    fc.property(fc.oneof(requests(), classic), seed, (request, text) => {
      expect(read(queryFor({ ...request, seed: text })).game).toEqual({ ...request, seed: text });
    }),
    200,
  );
});

test("a daily board's link opens the same deal on another day", () => {
  const daily = { mode: "daily", date: "2027-03-02" };
  expect(textIn(start(read(queryFor(daily)).game))).toBe(textIn(start(daily)));
});

test("a damaged link gives a named error, or a game that can be played and saved", () => {
  const links = [
    "mode=zen&board=a?%23?/?.a?&ice=*.../....&kinds=2&shift=up",
    "mode=custom&rows=3&cols=4&time=9&seed=x",
  ];
  let played = 0;
  check(
    fc.property(fc.oneof(...links.map(mutatedText)), (query) => {
      if (problemOf(() => read(query)) || !read(query).game) return;
      const match = reload(start(read(query).game));
      answer(match);
      move(match);
      expect(match.hud().pairsLeft).toBe(match.hud().status.stagePairs - 1);
      played++;
    }),
    300,
  );
  expect(played).toBeGreaterThan(30);
});
