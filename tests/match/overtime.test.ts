// Playing on after time out, and the leisurely pace: what they earn, and what their replays prove.
import { describe, expect, test } from "vitest";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { RESULT } from "../../src/formats/result.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { resultOf } from "../../src/match/result.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { campaignLevel } from "../../src/modes/campaign-level.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { EMPTY_SUMMARY, summaryWith } from "../../src/progress/summary.ts";
import { classic, custom, move, playOut, reload, seatIn, start, throughJson, wait } from "../support/games.ts";
import { matchOf } from "../support/matches.ts";

const HOUR_MS = 3_600_000;
const level = (number, pace) => start(levelRequest(number, "s", pace));
const verified = (replay) => verifyReplay(JSON.parse(JSON.stringify(stamp(REPLAY, replay))));
const resultIn = (game, id = "r") => throughJson(RESULT, resultOf(game.match, id, 0));

/** Removes one pair, and then lets the time run out and the result stand for a long while. */
function timedOut(game) {
  move(game);
  wait(game, HOUR_MS);
  return game;
}

const inOvertime = (game) => seatIn(timedOut(game).match.inOvertime(), 0);

describe("30 s more", () => {
  test("start at the moment of the time out, and are given once", () => {
    const game = inOvertime(level(2));
    expect(game.hud().clock).toMatchObject({ leftMs: 30_000, playedMs: game.setup.rules.timeLimitMs });
    expect(game.nowMs).toBe(game.setup.rules.timeLimitMs);
    const resumed = reload(game);
    wait(resumed, 30_000);
    expect(resumed.outcome).toBe("lost");
    expect(resumed.match.inOvertime()).toBeNull();
  });

  test("earn one star for a score that is worth more, and the replay shows and proves the win", () => {
    const game = reload(inOvertime(level(6)));
    playOut(game);
    const { tally, clock } = game.hud();
    expect(tally.score).toBeGreaterThan(campaignLevel(game.setup.request.number).stars[1]);
    expect(resultIn(game)).toMatchObject({ won: true, challenge: { number: 6, stars: 1 } });
    expect(verified(game.replay())).toEqual({ ok: true, won: true, score: tally.score, playedMs: clock.playedMs });
    const playback = new Playback(game.replay());
    playback.playTo(game.replay().endMs);
    expect(playback.boards[0].hud()).toMatchObject({ tally, clock, status: { outcome: "won" } });
  });

  test("are not given to a game that goes on, was given up, or has no such rule", () => {
    const resigned = level(2);
    resigned.send({ type: "resign" });
    const games = [level(2), resigned, timedOut(custom("aabb", { time: "5" }))];
    expect(games.map(({ match }) => match.inOvertime())).toEqual([null, null, null]);
  });

  test.each([
    ["longer", (step) => [{ ...step, timeMs: 31_000 }]],
    ["endless", (step) => [{ ...step, timeMs: null }]],
    ["early", (step) => [{ ...step, afterMs: step.afterMs - 10 }]],
    ["late", (step) => [{ ...step, afterMs: step.afterMs + 10 }]],
    ["taken twice", (step) => [step, { ...step, afterMs: 30_000 }]],
    ["left out", (step) => [{ afterMs: step.afterMs, seat: 0, type: "relax", on: false }]],
  ])("are refused in a replay where they are %s", (_, forge) => {
    const game = inOvertime(level(2));
    playOut(game);
    const { steps, ...replay } = game.replay();
    const forged = steps.flatMap((step) => (step.type === "overtime" ? forge(step) : step));
    expect(verified({ ...replay, steps: forged, endMs: HOUR_MS })).toEqual({
      ok: false,
      reason: expect.stringMatching(/^Step/),
    });
  });

  test("are not given to a ghost", () => {
    const game = inOvertime(level(2));
    playOut(game);
    const race = matchOf(raceAgainst(game.replay()));
    race.advanceTo(HOUR_MS);
    expect(race.boards[1].hud().tally.pairs).toBe(1);
  });
});

test("Classic can be finished without a clock, unranked, and counts as one game", () => {
  const lost = timedOut(classic());
  const game = seatIn(lost.match.inOvertime(), 0);
  playOut(game, 10_000);
  expect(game.hud()).toMatchObject({ timeLimitMs: null, status: { outcome: "won" } });
  expect(resultIn(game)).toMatchObject({ won: true, level: null });
  expect(verified(game.replay())).toMatchObject({ ok: true, won: false });
  const { totals } = summaryWith(EMPTY_SUMMARY, { added: [resultIn(lost, "lost"), resultIn(game)], named: [] }, []);
  expect(totals).toMatchObject({ games: 1, wins: 1, pairs: 72, playedMs: game.hud().clock.playedMs });
});

describe("the leisurely pace", () => {
  test.each([0, 60_000])("gives one star for the same board, at %i ms a pair", (msPerPair) => {
    const game = level(14, "leisurely");
    expect(game.setup.board).toBe(level(14).setup.board);
    playOut(game, msPerPair);
    expect(resultIn(game).challenge).toEqual({ number: 14, stars: 1 });
    expect(verified(game.replay())).toMatchObject({ ok: true, won: true });
  });

  test("has no hourglass, and does not teach it", () => {
    const { rules, lessonFor } = gameInfo(levelRequest(9, "s", "leisurely"));
    expect([rules.stock.hourglass, rules.rewards, lessonFor(EMPTY_SUMMARY)]).toEqual([0, ["hint"], null]);
  });

  test("is kept by a link, which names a pace that it does not know", () => {
    const linked = (query) => gameInLink(new URLSearchParams(query), { seed: "s" });
    const request = levelRequest(3, "s", "leisurely");
    expect(linked(queryFor(request))).toEqual(request);
    expect(linked("mode=challenge&level=3&pace=standard")).toEqual(linked("mode=challenge&level=3"));
    expect(() => linked("mode=challenge&pace=slow")).toThrow(/pace.*slow/);
  });
});
