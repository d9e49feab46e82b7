// The locales agree with each other, with the game's content, and with the code that asks for their messages.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import NAMES from "virtual:locales/names";
import { describe, expect, test } from "vitest";
import { LANGUAGES, readLocale, translatorFor } from "../../scripts/locales.ts";
import { messageCallsIn } from "../../scripts/message-usage.ts";
import { PSEUDO_LANGUAGE } from "../../scripts/pseudo-language.ts";
import { DUELS } from "../../src/content/campaign/duels.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { LESSONS } from "../../src/content/lessons.ts";
import { NAME_PORTRAITS } from "../../src/content/portraits.ts";
import { SEAL_NAMES } from "../../src/content/seals.ts";
import { SHAPE_NAMES } from "../../src/content/shapes.ts";
import { THEME_NAMES } from "../../src/content/themes.ts";
import { NAME_PARTS } from "../../src/model/room.ts";
import { problemMessage, refusalMessage } from "../../src/ui/errors.ts";
import { loadLocale, loadWordsFor } from "../../src/ui/load-locale.ts";

const ROOT = new URL("../../", import.meta.url);
const KEYS = Object.keys(readLocale("en"));
for (const part of [
  "features",
  "room",
  "community",
  "photos",
  "wordList",
  ...THEME_NAMES.map((theme) => `faces.${theme}`),
])
  await loadWordsFor(part);
const english = await loadLocale("en");

const everyValue = (value) => new Proxy({}, { get: () => value });

/** The names of the values that a message reads, found by running it. */
function argumentsOf(t, key) {
  const names = new Set();
  t(key, new Proxy({}, { get: (_, name) => names.add(name).size }));
  return [...names].sort();
}

test("the pseudo-language is 40% longer than English", () => {
  const pseudo = translatorFor(PSEUDO_LANGUAGE);
  const lengthIn = (t) => KEYS.map((key) => t(key, everyValue(2))).join("").length;
  expect(lengthIn(pseudo) / lengthIn(english)).toBeGreaterThanOrEqual(1.4);
  expect(pseudo("hud.pairsLeft", { count: 3 })).toBe("3 pairspa leftle");
});

describe.each(LANGUAGES)("%s", async (language) => {
  const t = await loadLocale(language);

  test("has the keys that English has", () => {
    expect(Object.keys(readLocale(language)).sort()).toEqual(KEYS.toSorted());
  });

  test("has the same arguments as English in each message", () => {
    const argumentsBy = (translate) => Object.fromEntries(KEYS.map((key) => [key, argumentsOf(translate, key)]));
    expect(argumentsBy(t)).toEqual(argumentsBy(english));
  });

  test("compiles every message into text with no syntax left in it", () => {
    expect(KEYS.filter((key) => !/^[^{}]+$/.test(t(key, everyValue(2))))).toEqual([]);
  });

  // ICU's # would add them, so a plural repeats its argument instead.
  test("writes numbers without thousands separators, as the HUD does", () => {
    const counted = KEYS.filter((key) => argumentsOf(t, key).length > 0);
    expect(counted.filter((key) => /12\D345/.test(t(key, everyValue(12345))))).toEqual([]);
  });

  test("can be named before it is loaded", () => {
    expect(NAMES[language]).toBe(t("languageName"));
  });
});

test.each(["zh-Hans", "zh-Hant"])("every message with words is in Chinese in %s", async (language) => {
  const t = await loadLocale(language);
  const worded = KEYS.filter((key) => /\p{L}/u.test(english(key, everyValue(2))));
  expect(worded.filter((key) => !/\p{Script=Han}/u.test(t(key, everyValue(2))))).toEqual([]);
});

describe("English plurals", () => {
  test("no message has a plural after a count of one", () => {
    const pluralAfterOne = /\b1 (more |different )?(were|are|(?!has|is|was|wins|fires|fps|ms)[a-z]+s)\b/;
    expect(KEYS.map((key) => english(key, everyValue(1))).filter((text) => pluralAfterOne.test(text))).toEqual([]);
  });

  test("each count of a message has its own", () => {
    expect(problemMessage(english, { code: "boardTooLarge", rows: 1, cols: 1200, limit: 40 })).toBe(
      "The board has 1 row and 1200 columns. The most is 40 of each.",
    );
  });
});

test("an error names its field and its choices in the player's language", async () => {
  const t = await loadLocale("zh-Hans");
  const problem = { code: "unknownValue", field: "level", value: "{9}", choices: ["easy", "hard"] };
  expect(problemMessage(t, problem)).toBe("未知的难度（level）“{9}”。可选：easy、hard。");
  expect(refusalMessage(t, { kind: "data", problem: { code: "tooLarge", megabytes: 8 } })).toContain("8 MB");
});

describe("the content has its words, and no others", () => {
  const facesOf = (theme) => JSON.parse(readFileSync(new URL(`assets/themes/${theme}.json`, ROOT), "utf8")).faces;
  const SPEECHES = ["greeting", "won", "lost", "drawn"];
  // A lesson has one more line than steps, which stays when the steps are done.
  const linesOf = ([name, steps]) => Array.from({ length: steps.length + 1 }, (_, step) => `${name}.${step}`);

  test.each([
    ["campaign.levels.", CAMPAIGN.flatMap(({ number }) => [`${number}.name`, `${number}.idea`])],
    ["campaign.rivals.", DUELS.map(({ number }) => number)],
    ["campaign.rivalLines.", DUELS.flatMap(({ number }) => SPEECHES.map((speech) => `${number}.${speech}`))],
    ["campaign.clues.", CAMPAIGN.filter(({ hidden }) => hidden).map(({ number }) => number)],
    ["versus.adjectives.", [...Array(NAME_PARTS).keys()]],
    ["versus.animals.", [...NAME_PORTRAITS.keys()]],
    ["lessons.", Object.entries(LESSONS).flatMap(linesOf)],
    ["album.seals.", SEAL_NAMES.flatMap((name) => [`${name}.name`, `${name}.rule`])],
    ["shapes.", [...SHAPE_NAMES, "rectangle", "random"]],
    ["faces.", THEME_NAMES.flatMap((theme) => facesOf(theme).map(({ id }) => `${theme}.${id}`))],
  ])("%s*", (section, names) => {
    expect(KEYS.filter((key) => key.startsWith(section)).sort()).toEqual(names.map((name) => section + name).sort());
  });
});

describe("the calls of t in src/", () => {
  const paths = readdirSync(new URL("src/", ROOT), { recursive: true }).filter((path) => /\.tsx?$/.test(path));
  const calls = paths.flatMap((path) =>
    messageCallsIn(fileURLToPath(new URL(`src/${path}`, ROOT)), KEYS).map((call) => ({ ...call, path })),
  );

  test("use every message", () => {
    const inPage = readFileSync(new URL("index.html", ROOT), "utf8").match(/(?<=\{\{)[\w.]+/g);
    const used = new Set(["languageName", ...inPage, ...calls.flatMap(({ keys }) => keys)]);
    expect(KEYS.filter((key) => !used.has(key))).toEqual([]);
  });

  // The build decides from these calls which download a message goes into.
  test("name their keys in the call itself", () => {
    expect(calls.filter(({ keys }) => keys.length === 0).map(({ path }) => path)).toEqual([]);
  });

  // The compiler sees a JSON file's keys but not its strings, so it can't check this.
  test("pass the arguments that their messages have", () => {
    const literalCalls = calls.filter(({ key }) => key.type === "Literal");
    for (const { path, key, values } of literalCalls) {
      const passed = values?.properties.map((property) => property.key.name).sort() ?? [];
      expect(passed, `${key.value} in ${path}`).toEqual(argumentsOf(english, key.value));
    }
  });
});
