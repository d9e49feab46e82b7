import { expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { SHAPES } from "../../src/content/shapes.ts";
import { leaderboardOf } from "../../src/modes/index.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { campaignProgress, currentLevel, keepsFailing, levelAfter, starsFor } from "../../src/progress/campaign.ts";
import { topResults } from "../../src/progress/leaderboards.ts";
import { EMPTY_SUMMARY, summaryWith } from "../../src/progress/summary.ts";
import { result } from "../support/records.ts";

const played = (number, stars, fields) =>
  result(`l${number}-${stars}`, { mode: "challenge", level: null, challenge: { number, stars }, ...fields });
const opened = (results) => campaignProgress(results).flatMap(({ level, open }) => (open ? [level.number] : []));

test("only a level cleared with its target opens the next", () => {
  expect(opened([])).toEqual([1]);
  expect(opened([played(1, 0)])).toEqual([1]);
  expect(opened([played(1, 1), played(1, 0), played(2, 0, { won: false })])).toEqual([1, 2]);
  expect(currentLevel(campaignProgress([played(1, 3), played(2, 0)]))).toBe(2);
});

test("a score that is exactly a star's earns it", () => {
  const level = CAMPAIGN[6];
  expect(level.stars.flatMap((score) => [starsFor(level, score - 1), starsFor(level, score)])).toEqual([
    0, 1, 1, 2, 2, 3,
  ]);
});

test.each(CAMPAIGN.filter((level) => level.hidden))("hidden level $number needs three stars", ({ number, hidden }) => {
  expect(opened([played(hidden.after, 2), played(number - 1, 3)])).not.toContain(number);
  expect(opened([played(hidden.after, 3)])).toContain(number);
});

test("a side path opens beside the road, and leads on past a Chain level", () => {
  expect(opened([played(2, 1)])).toEqual([1, 2, 3, 34]);
  expect(opened([played(36, 1)])).toEqual([1, 36, 37, 38]);
  expect([30, 31, 34, 41].map(levelAfter)).toEqual([undefined, undefined, 35, undefined]);
  const road = Array.from({ length: 30 }, (_, index) => played(index + 1, 1));
  expect(currentLevel(campaignProgress(road))).toBe(30);
});

test("the leisurely pace is suggested after two failures, however long ago, until the level has a star", () => {
  const suggested = (...added) => {
    const later = Array.from({ length: 20 }, (_, index) => result(`later-${index}`, { at: 1e12 + index }));
    return keepsFailing(7, summaryWith(EMPTY_SUMMARY, { added: [...added, ...later], named: [] }, []).highlights);
  };
  const [late, short] = [played(7, 0, { id: "late", won: false, bestCombo: 0 }), played(7, 0)];
  const lateAgain = { ...late, id: "again", timeOut: { pairs: 0, playedMs: 0 } };
  expect(suggested(late, short)).toBe(true);
  expect([suggested(late), suggested(late, lateAgain), suggested(late, short, played(7, 1))]).toEqual([
    false,
    false,
    false,
  ]);
});

test("a lost Marathon run is ranked, by score", () => {
  const run = (id, score) => result(id, { mode: "marathon", level: "marathon", won: false, score, name: id });
  expect(
    topResults(
      [run("low", 10), run("high", 900), result("classic", { name: "c" })],
      leaderboardOf(run("any", 1)),
      "score",
    ),
  ).toMatchObject([{ id: "high" }, { id: "low" }]);
});

test("a link's seed chooses its random shape, and every shape can come", () => {
  const shapeFor = (seed) => gameInLink(new URLSearchParams({ mode: "zen", shape: "random", seed }), {}).plan.shape;
  const shapes = new Set(Array.from({ length: 200 }, (_, seed) => shapeFor(`s${seed}`)));
  expect(shapes).toEqual(new Set(Object.values(SHAPES).map((rows) => rows.join("\n"))));
});
