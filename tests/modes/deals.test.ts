import { expect, test } from "vitest";
import { resultOf } from "../../src/match/result.ts";
import { dailyPlan } from "../../src/modes/descriptors/daily.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { checkPlan } from "../../src/modes/plans.ts";
import { FACE_SYMBOLS, finish, formatBoard, judging, parseBoard, settle } from "../../src/rules/index.ts";
import { custom, start, textIn, use, zen } from "../support/games.ts";
import { matchOf } from "../support/matches.ts";
import { fixture } from "../support/records.ts";

// Players have shared these links. If one fails, mend the code and leave the fixture alone.
test.each(JSON.parse(fixture("deals.json")))("$query $date keeps its board and its first reshuffle", (pinned) => {
  const match = start(gameInLink(new URLSearchParams(pinned.query), { seed: "unused", date: pinned.date }));
  expect([textIn(match), match.setup.pictures]).toEqual([pinned.board, pinned.pictures]);
  use(match, "shuffle");
  expect(textIn(match)).toBe(pinned.reshuffled);
});

test.each([
  ["easy", 15, 360],
  ["normal", 25, 330],
  ["hard", 35, 300],
])("Classic %s has %i faces and %i s", (level, kinds, seconds) => {
  const match = start({ mode: "classic", level, seed: "a", practice: false });
  expect(match.view()).toMatchObject({ rows: 9, cols: 16 });
  expect(new Set(match.view().tiles.map((tile) => tile.face.picture)).size).toBe(kinds);
  expect(match.hud()).toMatchObject({
    pairsLeft: 72,
    clock: { leftMs: seconds * 1000 },
    stock: { hint: 3, shuffle: 3 },
  });
  expect(match.setup.rules).toMatchObject({ itemPenaltyMs: 10_000, shift: "none" });
});

test("each weekday has a shape of its own, settled and clearable, and each date a deal of its own", () => {
  const week = [20, 21, 22, 23, 24, 25, 26].map((day) => dailyPlan(`2026-12-${day}`));
  expect(new Set(week.map((plan) => plan.shape)).size).toBe(7);
  for (const plan of week) {
    checkPlan(plan);
    expect(formatBoard(settle(parseBoard(plan.shape), plan.shift))).toBe(plan.shape);
    expect(finish(judging({ ...plan, seed: "a" }))).toBe("clearable");
  }
  expect(dailyPlan("2026-12-27")).toEqual(week[0]);
  expect(textIn(start({ mode: "daily", date: "2026-12-27" }))).not.toBe(
    textIn(start({ mode: "daily", date: "2026-12-20" })),
  );
});

test("Zen has no clock, whatever its link says", () => {
  expect(zen("aa", { time: "5" }).hud().clock.leftMs).toBeNull();
});

test("a seed from a link is practice, until the next deal", () => {
  const request = gameInLink(new URLSearchParams("mode=classic&level=hard&seed=x"), { seed: "fresh" });
  const leaderboards = [request, gameInfo(request).restarted("y")].map(
    (each) => resultOf(matchOf(each), "id", 0).level,
  );
  expect(leaderboards).toEqual([null, "hard"]);
});

test("40 faces get 40 different pictures, whichever symbols they have", () => {
  const row = FACE_SYMBOLS.slice(22);
  const pictures = new Set(
    custom(`${row}/${row}/${"?".repeat(40)}`)
      .view()
      .tiles.map((tile) => tile.face.picture),
  );
  expect([...pictures].sort((first, second) => first - second)).toEqual([...Array(40).keys()]);
});
