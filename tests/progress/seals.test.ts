import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { SEAL_NAMES } from "../../src/content/seals.ts";
import { open, stamp } from "../../src/formats/format.ts";
import { RESULT } from "../../src/formats/result.ts";
import { resultOf } from "../../src/match/result.ts";
import { LEADERBOARDS, MODE_NAMES } from "../../src/modes/index.ts";
import { chronicledWith } from "../../src/progress/chronicle.ts";
import { dailyParMs } from "../../src/progress/medals.ts";
import { sealProgress } from "../../src/progress/seals.ts";
import { EMPTY_SUMMARY } from "../../src/progress/summary.ts";
import { createRandom, shuffled } from "../../src/rules/index.ts";
import { custom, playOut, start } from "../support/games.ts";
import { history } from "../support/history.ts";
import { check } from "../support/property.ts";
import { result } from "../support/records.ts";

const adding = (summary, added) => chronicledWith(summary, { added, named: [] }, LEADERBOARDS);
const progressOf = (name, results) => sealProgress(adding(EMPTY_SUMMARY, results)).find((seal) => seal.name === name);

/** Each game goes through the stored format, so that none is one that the game could not keep. */
const played = (games) =>
  [games].flat().map((fields, at) => open(RESULT, stamp(RESULT, result(`g${at}`, { at, ...fields }))));

const times = (count, game) => Array.from({ length: count }, (_, index) => game(index + 1));
const game = (mode, fields) => ({ mode, level: null, ...fields });
const level = (number, stars, won = true) => game("challenge", { won, challenge: { number, stars } });
const march = (day) => `2026-03-${String(day).padStart(2, "0")}`;
const daily = (day, fields) => game("daily", { date: march(day), ...fields });
const atPar = (day, overMs = 0) => daily(day, { rankedMs: dailyParMs(march(day)) + overMs });
const versus = (opponent, places, fields) =>
  game("versus", {
    won: places[0] === 1 && places[1] > 1,
    versus: { opponent, duel: null, placings: places.map((place, seat) => ({ seat, place })) },
    ...fields,
  });
const HIDDEN = CAMPAIGN.find(({ hidden }) => hidden).number;
const TIME_OUT = { pairs: 60, playedMs: 80_000 };

/** For each seal: the games that earn it with the last of them, and then each way to just miss it. */
const CASES = {
  firstWin: [{}, { won: false, pairs: 71 }],
  longChain: [{ bestCombo: 25 }, { bestCombo: 24 }],
  swift: [{ rankedMs: 120_000 }, { rankedMs: 120_100 }, { won: false }, { level: null }],
  stars: [
    times(15, (number) => level(number, 3)),
    [...times(14, (number) => level(number, 3)), level(15, 2), level(14, 3)],
  ],
  rush: [game("rush", { pairs: 45 }), game("rush", { pairs: 44 }), { pairs: 45 }],
  gold: [times(5, atPar), [...times(4, atPar), atPar(5, 100), atPar(4)]],
  unaided: [{ level: "hard", playedMs: 90_090 }, { level: "hard", rankedMs: 100_000 }, { level: "normal" }],
  marathon: [game("marathon", { won: false, pairs: 360 }), game("marathon", { won: false, pairs: 359 })],
  highRank: [versus(8, [1, 2]), versus(7, [1, 2]), versus(8, [1, 1])],
  unbroken: [{ bestCombo: 72 }, { bestCombo: 71 }, game("custom", { bestCombo: 72 })],

  streak: [
    times(7, daily),
    [...times(6, daily), daily(8)],
    [...times(6, daily), daily(7, { late: true })],
    [...times(6, daily), daily(6)],
  ],
  pastDay: [daily(1, { late: true }), daily(1), daily(1, { late: true, won: false })],
  riddles: [
    times(10, (riddle) => game("riddle", { riddle })),
    times(10, (riddle) => game("riddle", { riddle: Math.min(9, riddle) })),
  ],
  zen: [game("zen"), game("zen", { won: false }), game("custom")],
  ownBoard: [game("custom"), game("custom", { won: false }), game("zen")],
  shisen: [game("shisen"), game("shisen", { won: false })],
  push: [game("push"), game("push", { won: false })],
  company: [versus("online", [2, 1]), versus("ghost", [1, 2]), versus(10, [1, 2])],
  hidden: [level(HIDDEN, 1), level(HIDDEN, 0, false), level(1, 3)],
  everyMode: [times(8, (n) => game(MODE_NAMES[n])), times(8, (n) => game(MODE_NAMES[n % 7]))],

  festival: [{ festivalPairs: 30 }, [{ festivalPairs: 29 }, { festivalPairs: 29 }]],
  closeCall: [{ leftMs: 4990 }, { leftMs: 5000 }, { leftMs: 10, won: false }, { leftMs: 10, timeOut: TIME_OUT }, {}],
  onePair: [{ won: false, pairsLeft: 1 }, { won: false, pairsLeft: 2 }, { pairsLeft: 1 }],
  overtime: [{ timeOut: TIME_OUT }, { timeOut: TIME_OUT, won: false }],
  stroll: [
    { pairs: 30, bestCombo: 3 },
    { pairs: 30, bestCombo: 4 },
    { pairs: 29, bestCombo: 3 },
  ],
  giant: [game("custom", { pairs: 200 }), game("custom", { pairs: 199 }), game("custom", { pairs: 250, won: false })],
  draw: [versus(3, [1, 1]), versus(3, [2, 1]), versus("human", [1, 1], { pairs: 0 })],
  crowd: [versus(1, [1, 2, 3, 4, 5, 6]), versus(1, [1, 2, 3, 4, 5]), versus(1, [2, 1, 3, 4, 5, 6])],
  ghost: [versus("ghost", [1, 2]), versus("ghost", [1, 1])],
  triple: [{ rankedMs: 142_900 }, { rankedMs: 143_000 }, { rankedMs: 141_900 }, { rankedMs: 142_000, won: false }],
};

describe.each(SEAL_NAMES)("the seal %s", (name) => {
  const [earning, ...misses] = CASES[name];

  test("is earned by the game that reaches its goal, and not again by later ones", () => {
    const games = played([earning, earning].flat());
    const first = games.slice(0, games.length / 2);
    expect(progressOf(name, first)).toMatchObject({ part: 1, earned: { id: first.at(-1).id } });
    expect(progressOf(name, games).earned.id).toBe(first.at(-1).id);
  });

  test("is just missed", () => {
    expect(misses.length).toBeGreaterThan(0);
    expect(misses.map((games) => progressOf(name, played(games)).earned)).toEqual(misses.map(() => null));
  });
});

test("there are thirty, and each that names a mode names one that exists", () => {
  const seals = sealProgress(EMPTY_SUMMARY);
  expect(new Set(SEAL_NAMES).size).toBe(30);
  expect(seals.filter(({ rule, part }) => part > 0 || (rule.mode && !MODE_NAMES.includes(rule.mode)))).toEqual([]);
});

test("progress is the best game, the number collected, or the longest streak", () => {
  expect(progressOf("longChain", played([{ bestCombo: 20 }, { bestCombo: 9 }]))).toMatchObject({
    value: 20,
    part: 0.8,
  });
  expect(progressOf("swift", played([{ rankedMs: 240_000 }, { rankedMs: 300_000 }])).part).toBe(0.5);
  expect(progressOf("stars", played([level(1, 3), level(2, 3), level(1, 3)])).value).toBe(2);
  expect(progressOf("streak", played([1, 2, 3, 5, 6].map((day) => daily(day)))).value).toBe(3);
});

test("the seals and the graphs are the same in whatever order the results come", () => {
  check(
    fc.property(fc.string(), (seed) => {
      // Two games a day span more weeks than are kept.
      const all = history(400, seed).map((each, index) => ({ ...each, at: index * 12 * 3600_000 }));
      const mixed = shuffled(all, createRandom(seed));
      const batches = times(10, (batch) => mixed.slice(40 * (batch - 1), 40 * batch));
      expect(batches.reduce(adding, EMPTY_SUMMARY)).toEqual(adding(EMPTY_SUMMARY, all));
    }),
    8,
  );
});

test("the chronicle of 20,000 results is under 15 kB", () => {
  expect(JSON.stringify(adding(EMPTY_SUMMARY, history(20_000)).chronicle).length).toBeLessThan(15_000);
});

describe("games that are really played", () => {
  const sealsOf = ({ match }) =>
    sealProgress(EMPTY_SUMMARY, [resultOf(match, "a", 0)]).flatMap(({ name, earned }) => (earned ? [name] : []));

  test("a win at the last moment", () => {
    const match = custom("aabb", { time: "10" });
    playOut(match, 8000);
    expect(sealsOf(match)).toEqual(["firstWin", "ownBoard", "closeCall"]);
  });

  test("a loss with one pair left", () => {
    const match = custom("aabb", { time: "10" });
    for (const col of [0, 1]) match.send({ type: "press", cell: { row: 0, col } });
    match.advanceTo(20_000);
    expect(sealsOf(match)).toEqual(["onePair"]);
  });

  test("Classic on Hard in one quick chain", () => {
    const match = start({ mode: "classic", level: "hard", seed: "s", practice: false });
    playOut(match, 500);
    expect(sealsOf(match)).toEqual(["firstWin", "longChain", "swift", "unaided", "unbroken", "festival"]);
  });
});
