import { expect, test } from "vitest";
import { classic, custom, move, press, typesOf, use, wait } from "../support/games.ts";

const hitIn = (events) => events.find((event) => event.type === "comboHit");

test("pairs with no delay score 10, 20, 30…, and the show steps up at 3, 5, 10 and 20", () => {
  const match = classic();
  const hits = Array.from({ length: 21 }, () => hitIn(move(match)));
  expect(hits.map((hit) => hit.points)).toEqual(hits.map((_, index) => 10 * (index + 1)));
  expect(hits.filter((hit) => hit.tierRose).map((hit) => [hit.count, hit.tier])).toEqual([
    [3, 1],
    [5, 2],
    [10, 3],
    [20, 4],
  ]);
  expect(match.hud()).toMatchObject({
    tally: { score: 2310 },
    combo: { best: 21 },
    status: { stagePairs: 72 },
    pairsLeft: 51,
  });
});

test.each([
  [false, 2000, 2],
  [false, 2010, 1],
  [true, 4000, 2],
  [true, 4010, 1],
])("with relaxed %s, a pair after %i ms is hit %i", (on, ms, count) => {
  const match = custom("aabbcc");
  match.send({ type: "relax", on });
  move(match);
  expect(wait(match, ms)).toEqual(count === 1 ? [{ type: "comboEnded", count: 1 }] : []);
  expect(hitIn(move(match)).count).toBe(count);
  expect(match.hud().tally.relaxed).toBe(on);
});

test("the gauge drains, and the relaxed mark stays once a pair has had it", () => {
  const match = custom("aabbcc");
  match.send({ type: "relax", on: true });
  expect(match.hud().tally.relaxed).toBe(false);
  move(match);
  wait(match, 1000);
  expect(match.hud().combo.gauge).toBe(0.75);
  match.send({ type: "relax", on: false });
  expect(match.hud().combo.gauge).toBe(1);
  move(match);
  expect(match.hud().tally.relaxed).toBe(true);
});

test.each([
  ["a press on a tile", (match) => press(match, 0, 0), 59_000],
  ["a hint", (match) => use(match, "hint"), 59_000],
  ["a shuffle, after its flight", (match) => use(match, "shuffle"), 59_600],
  ["no press on a wall or on empty space", (match) => [press(match, 0, 4), press(match, 0, 5)], 60_000],
])("the clock starts at %s", (_, begin, leftMs) => {
  const match = custom("aabb#.", { time: "60" });
  wait(match, 5000);
  begin(match);
  wait(match, 1000);
  expect(match.hud().clock).toMatchObject({ leftMs, playedMs: 60_000 - leftMs });
});

test("a pair adds 1 s in Classic, and none in Custom", () => {
  const matches = [classic(), custom("aabb", { time: "360" })];
  for (const match of matches) move(match);
  expect(matches.map((match) => match.hud().clock.leftMs)).toEqual([361_000, 360_000]);
});

test("the last ten seconds are called, then the game is lost and takes no more input", () => {
  const match = custom("aabb", { time: "12" });
  press(match, 0, 0);
  expect([wait(match, 1990), match.hud().timeIsLow]).toEqual([[], false]);
  expect(wait(match, 10_000).map((event) => event.secondsLeft)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect(match.hud().timeIsLow).toBe(true);
  expect(typesOf(wait(match, 5000))).toEqual(["gameLost"]);
  expect(press(match, 0, 1)).toEqual([]);
  expect(match.hud()).toMatchObject({
    clock: { leftMs: 0, playedMs: 12_000 },
    status: { outcome: "lost" },
    pairsLeft: 2,
  });
});

test.each([
  ["60", 10 + 5 * 58],
  ["0", 10],
])("a win with time=%s scores %i, and stops the clock", (time, score) => {
  const match = custom("aa", { time });
  press(match, 0, 0);
  wait(match, 2500);
  expect(typesOf(press(match, 0, 1))).toEqual(["pairRemoved", "comboHit", "gameWon"]);
  expect(wait(match, 100_000)).toEqual([]);
  expect(match.hud()).toMatchObject({ tally: { score }, clock: { playedMs: 2500 }, status: { outcome: "won" } });
});
