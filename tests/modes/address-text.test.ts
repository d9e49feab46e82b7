import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { keptQuery, linkQuery, readAddress } from "../../src/modes/address-text.ts";
import { MODE_NAMES } from "../../src/modes/index.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { requests } from "../support/games.ts";
import { check } from "../support/property.ts";

const FRESH = { seed: "fresh", date: "2026-12-25" };
const MADE_SEED = "mmlz4k0w1x9f3ab";

/** The address passes through `URL`, which escapes it as a browser's address bar does. */
const arrive = (text) => readAddress(new URL(`https://example.com/game/${text}`).href);
const valuesIn = (text) => Object.fromEntries(arrive(text).query);
const gameIn = (text) => gameInLink(arrive(text).query, FRESH);

const STRAY_ENDS = [".", ")", ").", "...", ",", "!", '"', ">", "]", "。", "）。", "，快来玩吧！"];
const APP_ENDS = ["?from=singlemessage", "?from=timeline&isappinstalled=0", "&fbclid=x", "#wechat_redirect", "#_=_"];

test.each([
  ["", {}],
  ["?MODE=Classic&Level=HARD&Seed=AbC", { mode: "classic", level: "hard", seed: "AbC" }],
  ["?mode=zen&amp;rows=2&amp;amp;cols=3&amp%3Bkinds=1", { mode: "zen", rows: "2", cols: "3", kinds: "1" }],
  ["?mode=daily?lang=zh-CN", { mode: "daily", lang: "zh-cn" }],
  ["?rows=2.5", { rows: "2.5" }],
  ["?mode=<b>x</b>", { mode: "<b>x</b>" }],
  ["?board=aA#/#Aa&seed=x#top", { board: "aA#/#Aa", seed: "x" }],
  ["?board=#aa#", { board: "#aa#" }],
  ["?board=aa#bb", { board: "aa#bb" }],
  ["?board=aa#/b", { board: "aa#/b" }],
  ["?board=aa&seed=x#y", { board: "aa", seed: "x" }],
  ["?board=aa./bb.", { board: "aa./bb." }],
  ["?board=aa./bb..", { board: "aa./bb." }],
  ["?board=aa。/bb。", { board: "aa。/bb。" }],
  ["?board=aa.", { board: "aa." }],
  ["?board=???", { board: "???" }],
  ["?board=??/???from=groupmessage", { board: "??/??", from: "groupmessage" }],
  ["?board=aa&ice=*..", { board: "aa", ice: "*." }],
  ["?seed=abc).", { seed: "abc" }],
  ["?seed=abc?from=singlemessage", { seed: "abc", from: "singlemessage" }],
  ["?seed=abc.&lang=en", { seed: "abc.", lang: "en" }],
  ["?seed=a)b", { seed: "a)b" }],
])("%s is read as %j", (text, values) => {
  expect(valuesIn(text)).toEqual(values);
  expect(arrive(text).doubtfulEnd).toBe("");
});

test.each([...STRAY_ENDS, ...APP_ENDS])("a link of the first release, or a typed one, outlasts %s", (end) => {
  for (const link of [
    `?mode=classic&level=hard&seed=${MADE_SEED}`,
    `?mode=versus&opponent=easy&seed=1+${MADE_SEED}`,
    "?mode=custom&board=%3F%3F%2F%3F%3F&seed=daily+2026-03-02",
    "?mode=daily",
    "?mode=challenge&level=12",
    "?mode=custom&board=a#a/b.b",
  ]) {
    expect(gameIn(link + end), link).toEqual(gameIn(link));
    expect(arrive(link + end).doubtfulEnd).toBe("");
  }
});

test.each([
  ["v1.", "v1.", "."],
  ["why?", "why?", "?"],
  ["(abc)", "(abc)", ")"],
  ["abc%29", "abc)", ")"],
  ["你好。", "你好。", "。"],
  ["multiplication.", "multiplication.", "."],
])("the chosen seed %s keeps its released meaning, and its end is called doubtful", (typed, seed, doubtfulEnd) => {
  expect(valuesIn(`?seed=${typed}`)).toEqual({ seed });
  expect(arrive(`?seed=${typed}`).doubtfulEnd).toBe(doubtfulEnd);
});

test("every link recorded from the first release is read as it was then", () => {
  for (const { query } of JSON.parse(readFileSync("tests/fixtures/release-1/links.json", "utf8"))) {
    expect(gameIn(query), query).toEqual(gameInLink(new URLSearchParams(query), FRESH));
  }
});

test("a replay is found after any query", () => {
  expect(arrive("?board=a#a&lang=en#Replay=eJ-_")).toMatchObject({ replay: "#replay=eJ-_" });
  expect(valuesIn("?board=a#a&lang=en#Replay=eJ-_")).toEqual({ board: "a#a", lang: "en" });
  expect(arrive("?lang=en#top").replay).toBe("");
});

test("any game's new link opens the same game under any damage, and again from the tidied address", () => {
  const endings = fc.constantFrom("", ".", ")", "。", "?a=b", "#", "&amp;");
  const seeds = fc.tuple(fc.oneof(fc.string({ unit: "grapheme", minLength: 1 }), fc.constant(MADE_SEED)), endings);
  const links = fc.oneof(
    fc.tuple(requests(), seeds).map(([request, seed]) => queryFor({ ...request, seed: seed.join("") })),
    fc.tuple(fc.constantFrom(...MODE_NAMES), seeds).map(([mode, seed]) => linkQuery({ mode, seed: seed.join("") })),
  );
  const damages = fc.subarray([
    (link) => link.replace(/board=[^&]*/, decodeURIComponent),
    (link) => link.replace(/\w+=|(?<=(mode|shift)=)[\w-]+/g, (word) => word.toUpperCase()),
    (link) => link.replaceAll("&", "&amp;"),
  ]);
  const ends = fc.array(fc.constantFrom(...STRAY_ENDS, ...APP_ENDS), { maxLength: 2 });
  const property = fc.property(links, damages, ends, (link, changes, stuck) => {
    const meant = gameInLink(new URLSearchParams(link), FRESH);
    const arrived = changes.reduce((text, change) => change(text), link) + stuck.join("");
    const tidied = keptQuery(arrived, (name) => !["fbclid", "from", "isappinstalled"].includes(name));
    for (const text of [arrived, tidied]) {
      expect(gameIn(text)).toEqual(meant);
      expect(arrive(text).doubtfulEnd).toBe("");
    }
  });
  check(property, 400);
});

test("a tidied address keeps only what was asked for", () => {
  expect(keptQuery("?mode=daily&amp;Lang=zh-CN.", (name) => name === "lang")).toBe("?lang=zh-cn");
  expect(keptQuery("?mode=daily&end=1", (name) => name !== "mode")).toBe("");
});
