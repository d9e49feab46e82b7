// The rules that every level and every gallery shape is designed to.
import { describe, expect, it } from "vitest";
import { levelSetup } from "../../scripts/campaign/simulate.ts";
import { LANGUAGES, translatorFor } from "../../scripts/locales.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { SHAPES } from "../../src/content/shapes.ts";
import { levelGoals } from "../../src/modes/level-goals.ts";
import { levelPlan, levelRules } from "../../src/modes/level-maps.ts";
import { isOnMainRoad } from "../../src/progress/campaign.ts";
import { findLinks, formatBoard, goalNames, parseBoard, settle, withIce } from "../../src/rules/index.ts";

const CHAPTERS = ["blossom", "gorge", "snow", "mist", "festival"];
const MAIN = CAMPAIGN.filter(isOnMainRoad);
const SIDE = CAMPAIGN.filter((level) => level.side);
const HIDDEN = CAMPAIGN.filter((level) => level.hidden);

const sidePath = (chapter) => CAMPAIGN.filter((level) => level.side && level.chapter === chapter);
const drawn = (pattern) => (level) => pattern.test(level.map.join(""));
const offers = (item) => (level) => levelRules(level).stock[item] > 0 || levelRules(level).rewards.includes(item);
const OBSTACLES = {
  walls: drawn(/#/),
  shift: (level) => levelPlan(level).shift !== "none",
  ice: drawn(/\*/),
  veil: drawn(/~/),
  growth: drawn(/\d/),
};
const obstaclesOf = (level) => Object.keys(OBSTACLES).filter((name) => OBSTACLES[name](level));
const fits = (rows) => rows.length <= 9 && rows.every((row) => row.length <= 16);
const distinct = (values) => new Set(values).size === values.length;

describe("the campaign", () => {
  it("has five chapters of six levels, three hidden ones, and then a side path of eight for each chapter", () => {
    expect(CAMPAIGN.map((level) => level.number)).toEqual(Array.from({ length: 73 }, (_, index) => index + 1));
    expect(MAIN.map((level) => level.chapter)).toEqual(CHAPTERS.flatMap((chapter) => Array(6).fill(chapter)));
    expect(HIDDEN.map((level) => level.number)).toEqual([31, 32, 33]);
    expect(SIDE.map((level) => level.chapter)).toEqual(CHAPTERS.flatMap((chapter) => Array(8).fill(chapter)));
  });

  it("gives each level its own outline, name and idea", () => {
    expect(distinct(CAMPAIGN.map((level) => level.map.join("/").replace(/[^./]/g, "?")))).toBe(true);
    for (const language of LANGUAGES) {
      const t = translatorFor(language);
      const wordsOf = ({ number }) => [t(`campaign.levels.${number}.name`), t(`campaign.levels.${number}.idea`)];
      expect(distinct(["", ...CAMPAIGN.flatMap(wordsOf)])).toBe(true);
    }
  });

  it("keeps the first chapter between 4 and 10 faces", () => {
    expect(MAIN.slice(0, 6).filter(({ kinds }) => kinds < 4 || kinds > 10)).toEqual([]);
  });

  it("opens with a lesson that offers straight, one-turn and two-turn links", () => {
    expect(MAIN[0].lesson).toBe("links");
    const turnsOffered = (seed) => findLinks(parseBoard(levelSetup(1, seed).board)).map((link) => link.corners.length);
    expect(new Set(["a", "b", "c"].flatMap(turnsOffered))).toEqual(new Set([0, 1, 2]));
  });

  it.each(Object.keys(OBSTACLES))("teaches %s where it first appears, alone", (name) => {
    const first = MAIN.find(OBSTACLES[name]);
    expect(CAMPAIGN.filter((level) => level.lesson === name)).toEqual([first]);
    expect(obstaclesOf(first)).toEqual([name]);
  });

  it.each(["bomb", "hourglass"])("teaches the %s where it first appears, in stock", (item) => {
    const first = MAIN.find(offers(item));
    expect(CAMPAIGN.filter((level) => level.lesson === item)).toEqual([first]);
    expect(first.stock[item]).toBeGreaterThan(0);
  });

  it("ends on a board that grows from 5×12 to 11×18", () => {
    const { map } = MAIN.at(-1);
    const ring = (row, col) => "321?"[Math.min(row, col, 10 - row, 17 - col, 3)];
    expect(map).toEqual(
      Array.from({ length: 11 }, (_, row) => Array.from({ length: 18 }, (_, col) => ring(row, col)).join("")),
    );
  });

  it("gives each hidden level its own twist, after a level of its chapter, with nothing untaught", () => {
    expect(HIDDEN.map(({ hidden }) => hidden.twist)).toEqual(["stillWater", "lanternlight", "carousel"]);
    for (const level of HIDDEN) {
      const earlier = MAIN.slice(0, level.hidden.after);
      expect(level.lesson).toBe(level.hidden.twist);
      expect(earlier.at(-1).chapter).toBe(level.chapter);
      for (const has of [...Object.values(OBSTACLES), offers("bomb"), offers("hourglass")]) {
        expect(!has(level) || earlier.some(has)).toBe(true);
      }
    }
    expect(obstaclesOf(HIDDEN[1])).not.toContain("ice");
    expect(obstaclesOf(HIDDEN[2])).not.toContain("shift");
  });
});

describe("the side paths", () => {
  const goalsOf = (level) => goalNames(levelGoals(level));

  it.each(["lanterns", "keys", "firecrackers", "orders", "chain"])("teach %s alone, and combine it later", (goal) => {
    const [first, ...later] = SIDE.filter((level) => goalsOf(level).includes(goal));
    expect(CAMPAIGN.filter((level) => level.lesson === goal)).toEqual([first]);
    expect(goalsOf(first)).toEqual([goal]);
    expect(obstaclesOf(first)).toEqual(goal === "lanterns" ? ["shift"] : []);
    expect(later.some((level) => goalsOf(level).length > 1)).toBe(true);
  });

  it.each(CHAPTERS)("of %s forks from its chapter, and has nothing that the road has not taught by then", (chapter) => {
    const earlier = MAIN.slice(0, sidePath(chapter)[0].side.after);
    expect(earlier.at(-1).chapter).toBe(chapter);
    for (const has of [...Object.values(OBSTACLES), offers("bomb"), offers("hourglass")]) {
      expect(!sidePath(chapter).some(has) || earlier.some(has)).toBe(true);
    }
  });

  it.each(CHAPTERS)("of %s opens level by level, and no Chain level blocks it", (chapter) => {
    const path = sidePath(chapter);
    const gates = path.slice(1).map((_, index) => path.slice(0, index + 1).findLast(({ chain }) => !chain).number);
    expect(path.slice(1).map(({ side }) => side.after)).toEqual(gates);
  });

  // A phone does not turn a board with lanterns, so a wider one would have small tiles.
  it("keep boards with lanterns narrow", () => {
    expect(SIDE.filter(drawn(/\^/)).filter(({ map }) => map[0].length > 10)).toEqual([]);
  });
});

it.each(CAMPAIGN)("level $number fits, is settled, and has rising scores", (level) => {
  const { shape, ice, shift } = levelPlan(level);
  expect(level.map.join("")).toMatch(level.side ? /^[?*~#.^a-cA-Cx-z]+$/ : /^[?*~#.1-3]+$/);
  expect(fits(level.map) || level === MAIN.at(-1)).toBe(true);
  expect(formatBoard(settle(withIce(parseBoard(shape), ice), shift))).toBe(shape);
  expect(level.stars[0] === 0).toBe(level.chapter === "blossom");
  expect(level.stars[1]).toBeGreaterThan(level.stars[0]);
  expect(level.stars[2]).toBeGreaterThan(level.stars[1]);
});

describe("the gallery", () => {
  it("has at least 12 different shapes, and leaves the key `random` free", () => {
    expect(new Set(Object.values(SHAPES).map((rows) => rows.join("/"))).size).toBeGreaterThanOrEqual(12);
    expect(SHAPES).not.toHaveProperty("random");
  });

  it.each(Object.entries(SHAPES))("%s is a board of at most 9×16", (_, rows) => {
    expect(fits(rows)).toBe(true);
    expect(formatBoard(parseBoard(rows.join("/")))).toMatch(/^[?.\n]+$/);
  });
});
