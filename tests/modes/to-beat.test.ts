import fc from "fast-check";
import { expect, test } from "vitest";
import { SAVE } from "../../src/formats/save.ts";
import { DEFAULT_SETTINGS } from "../../src/formats/settings.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { resultOf } from "../../src/match/result.ts";
import { readAddress } from "../../src/modes/address-text.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { gameInfo, retried } from "../../src/modes/game-info.ts";
import { MODES } from "../../src/modes/index.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { postingOf } from "../../src/modes/public-leaderboards.ts";
import { outcomeAgainst } from "../../src/progress/against-friend.ts";
import { EMPTY_SUMMARY } from "../../src/progress/summary.ts";
import { finish } from "../../src/rules/index.ts";
import { classic, playOut, start, throughJson } from "../support/games.ts";
import { check } from "../support/property.ts";

const TODAY = "2026-03-11";
const MING = { name: "小明 & Bo", rankedMs: 83_400, score: 5200, bestCombo: 12 };
const opened = (query, date = TODAY) => gameInLink(readAddress(query).query, { seed: "fresh", date });
const dealOf = (request) => ({ ...finish(preparing(request)), request: null });

test.each(MODES.map((mode) => [mode.name, mode]))("a friend gets the same deal of %s, under its name", (name, mode) => {
  const request = mode.fromMenu({ settings: DEFAULT_SETTINGS, summary: EMPTY_SUMMARY, seed: "s", today: TODAY });
  const friends = opened(queryFor(request, MING), "2026-03-14");
  expect([gameInfo(friends).modeName, friends.toBeat]).toEqual([name, MING]);
  expect(dealOf(friends)).toEqual(dealOf(request));
});

test("any name survives a link that has been forwarded", () => {
  const names = fc.string({ unit: "grapheme", maxLength: 12 }).map((name) => name.trim());
  check(
    fc.property(names, fc.constantFrom("", "。", ").", "?from=singlemessage"), (name, end) => {
      const toBeat = { name, score: 7, bestCombo: 2 };
      expect(opened(queryFor(classic().match.setup.request, toBeat) + end).toBeat).toEqual(toBeat);
    }),
  );
});

test.each([
  ["beat=1:23", "outOfRange", "beat"],
  ["score=-1", "outOfRange", "score"],
  [`score=1&by=${"x".repeat(25)}`, "valueTooLong", "by"],
])("%s is refused by name", (values, code, field) => {
  expect(() => opened(`?mode=rush&${values}`)).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ code, field }) }),
  );
});

test("a Daily from a friend whose day has begun earlier opens, and does not count", () => {
  const link = queryFor({ mode: "daily", date: "2026-03-12" }, MING);
  expect(gameInfo(opened(link))).toMatchObject({ date: "2026-03-12", late: true });
  expect(() => opened("?mode=daily&date=2026-03-12&beat=1")).toThrow(/2026-03-12/);
});

test("the result to beat outlasts a save and a Retry, but not a new deal", () => {
  const request = gameInfo(opened("?mode=classic&seed=s&beat=9000&by=Bo")).withSettings(DEFAULT_SETTINGS);
  const saved = throughJson(SAVE, { id: "a", at: 1, ...start(request).match.state() });
  expect(retried(saved.replay.setup.request).toBeat).toEqual({ name: "Bo", rankedMs: 9000, score: 0, bestCombo: 0 });
  expect(gameInfo(request).restarted("new").toBeat).toBeUndefined();
});

test("a friend's level is open to anybody, and earns no stars", () => {
  const level = "?mode=challenge&level=2&seed=s";
  expect(gameInfo(opened(level)).lockedBecause(EMPTY_SUMMARY)).not.toBeNull();
  const request = opened(`${level}&beat=60000`);
  expect(gameInfo(request).lockedBecause(EMPTY_SUMMARY)).toBeNull();
  const game = start(request);
  playOut(game, 100);
  expect(resultOf(game.match, "a", 1)).toMatchObject({ won: true, challenge: null });
});

test("a Marathon on the seed that the server gave a friend is not offered for posting, and the next one is", () => {
  const [friends, own] = ["sabcdef-aaaaaa-aaaaaaaaaaaa", "sabcdef-bbbbbb-bbbbbbbbbbbb"];
  const played = { won: false, score: 500 };
  for (const toBeat of [MING, undefined]) {
    const { match } = start(opened(queryFor({ mode: "marathon", seed: friends }, toBeat)));
    const { request } = throughJson(SAVE, { id: "a", at: 1, ...match.state() }).replay.setup;
    expect(postingOf(request, played)).toBe("deviceOnly");
    expect(postingOf(gameInfo(request).restarted(own), played)).toBe("possible");
  }
});

test("the link from a race is the raced game's own", () => {
  const recorded = classic();
  expect(queryFor(raceAgainst(recorded.replay()))).toBe(queryFor(recorded.match.setup.request));
});

test("a time is beaten only by a quicker clear, and a score by a higher one", () => {
  const { rankedMs: _, ...scored } = MING;
  const against = (friend, owns) => owns.map((own) => outcomeAgainst({ ...scored, ...own }, friend));
  const times = [{ rankedMs: 83_300 }, { rankedMs: 83_400 }, { rankedMs: 83_500 }, { score: 9999 }];
  expect(against(MING, times)).toEqual(["won", "drawn", "lost", "lost"]);
  expect(against(scored, [{ score: 5201 }, {}, { score: 5199, rankedMs: 1 }])).toEqual(["won", "drawn", "lost"]);
});
