import fc from "fast-check";
import { expect, test } from "vitest";
import { playMatches } from "../../scripts/versus/simulate.ts";
import { COUNTDOWN_MS } from "../../src/content/versus.ts";
import { Contest } from "../../src/match/contest.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { REPLAY, SAVE } from "../../src/storage/formats.ts";
import { seeds } from "../support/boards.ts";
import { contestOf, seatIn, seatsIn, versus } from "../support/contests.ts";
import {
  act,
  actions,
  classic,
  move,
  playOut,
  requests,
  rigged,
  start,
  throughJson,
  typesOf,
  use,
  wait,
} from "../support/games.ts";
import { check } from "../support/property.ts";

const statesOf = (contest) => contest.matches.map((match) => match.snapshot());
const reloaded = (contest) =>
  contest.outcome ? contest : Contest.resume(throughJson(SAVE, { id: "game", at: 0, ...contest.progress() }));

test.each([0, 1])("the first to clear wins, and stops the other board: seat %i", (seat) => {
  const contest = versus();
  playOut(seatIn(contest, seat));
  expect(contest.outcome).toBe(["won", "lost"][seat]);
  expect(move(seatIn(contest, 1 - seat))).toEqual([]);
});

test.each([
  [2, 1, "won"],
  [1, 2, "lost"],
  [1, 1, "drawn"],
])("at time out, %i pairs against %i is %s", (own, rival, outcome) => {
  const contest = versus();
  for (const [seat, pairs] of [own, rival].entries())
    for (let pair = 0; pair < pairs; pair++) move(seatIn(contest, seat));
  wait(contest, 149_990);
  expect(contest.outcome).toBeNull();
  wait(contest, 10);
  expect(contest.outcome).toBe(outcome);
});

test("a small sample of simulated matches all end, favour no seat, and rank the strengths", () => {
  const equal = playMatches(["expert", "expert"], 40);
  expect(equal.unfinished).toBe(0);
  // Three standard deviations of a fair coin.
  expect(Math.abs(equal.won - equal.lost)).toBeLessThan(19);
  expect(Math.min(equal.landed, equal.parried)).toBeGreaterThan(0);
  expect(playMatches(["regular", "novice"], 12).won).toBeGreaterThanOrEqual(9);
  expect(playMatches(["regular", "expert"], 12).lost).toBeGreaterThanOrEqual(9);
});

test.each([
  ["handLock", 2000],
  ["blindfold", 4000],
])("a %s slows the computer", (attack, lastsMs) => {
  function pairsUnder(attacked) {
    const removed = ["a", "b", "c", "d", "e", "f"].map((seed) => {
      const contest = versus("hard", { seed });
      if (attacked) {
        const { rival, ...own } = contest.progress();
        const threat = { attack, pairs: [], leftMs: 10, parry: 2 };
        const snapshot = { ...rival.snapshot, combat: { ...rival.snapshot.combat, threat } };
        return wait(Contest.resume({ ...own, rival: { ...rival, snapshot } }), lastsMs);
      }
      return wait(contest, lastsMs);
    });
    return removed.flat().filter(({ type }) => type === "pairRemoved").length;
  }
  expect(pairsUnder(true)).toBeLessThan(pairsUnder(false) * 0.7);
});

const opponents = fc.constantFrom("easy", "hard", "human");

test("a match that is saved and loaded at every step, at any frame rate, equals uninterrupted play and its replay", () => {
  check(
    fc.property(opponents, seeds, actions, fc.integer({ min: 7, max: 900 }), (opponent, seed, played, frameMs) => {
      const steady = versus(opponent, { seed });
      let broken = versus(opponent, { seed });
      for (const [index, action] of played.entries()) {
        const seat = opponent === "human" ? index % 2 : 0;
        act(seatIn(steady, seat), action);
        for (let ms = broken.nowMs + frameMs; ms < steady.nowMs; ms += frameMs) broken.advanceTo(ms);
        if (action.type === "wait") broken.advanceTo(steady.nowMs);
        else act(seatIn(broken, seat), action);
        broken = reloaded(broken);
      }
      expect(statesOf(broken)).toEqual(statesOf(steady));
      const replay = throughJson(REPLAY, broken.replay());
      const playbacks = [replay, { setup: replay.setup, ...replay.rival }].map((board) => new Playback(board));
      for (const playback of playbacks) playback.playTo(steady.nowMs);
      expect(playbacks.map(({ match }) => match.snapshot())).toEqual(statesOf(steady));
    }),
    25,
  );
});

test("the computer resumes exactly from under a blindfold", () => {
  const steady = versus("hard");
  let broken = versus("hard");
  let blindSteps = 0;
  for (let step = 0; step < 100; step++) {
    for (const contest of [steady, broken]) {
      contest.send(1, { type: "attack", attack: "blindfold", pairs: [] });
      wait(contest, 300);
    }
    broken = reloaded(broken);
    blindSteps += Number(steady.matches[1].hud().combat.blindMs > 0);
  }
  expect(blindSteps).toBeGreaterThan(10);
  expect(statesOf(broken)).toEqual(statesOf(steady));
});

test("a ghost makes its first move as the countdown ends, and wins in its own time", () => {
  const recorded = classic();
  wait(recorded, 20_000);
  playOut(recorded, 500);
  const contest = contestOf(raceAgainst(recorded.replay(), COUNTDOWN_MS));
  const [own, ghost] = seatsIn(contest);
  contest.advanceTo(COUNTDOWN_MS - 10);
  expect(ghost.hud().pairsLeft).toBe(72);
  contest.advanceTo(COUNTDOWN_MS);
  expect([ghost.hud().pairsLeft, own.hud().weapon]).toEqual([71, null]);
  wait(contest, 200_000);
  expect([contest.outcome, contest.replay().endMs]).toEqual(["lost", COUNTDOWN_MS + 71 * 500]);
  expect(ghost.hud().tally).toEqual(recorded.hud().tally);
});

test("a ghost that ran out of time is saved with the race, which goes on", () => {
  const recorded = classic();
  move(recorded);
  wait(recorded, 400_000);
  const race = contestOf(raceAgainst(recorded.replay(), COUNTDOWN_MS));
  race.advanceTo(COUNTDOWN_MS);
  for (let pair = 0; pair < 20; pair++) move(seatIn(race, 0));
  wait(race, 370_000);
  const contest = reloaded(race);
  expect([contest.outcome, contest.matches[1].hud().status.outcome]).toEqual([null, "lost"]);
  wait(contest, 20_000);
  expect(contest.outcome).toBe("won");
});

test("any game's ghost reaches the board and score of its recording, through reloads too", () => {
  check(
    fc.property(requests(), actions, (request, played) => {
      const recorded = start({ ...request, plan: { ...request.plan, time: 0 } });
      for (const action of played) act(recorded, action);
      let contest = contestOf(raceAgainst(recorded.replay(), COUNTDOWN_MS));
      while (!contest.outcome && contest.nowMs < recorded.nowMs + COUNTDOWN_MS + 100) {
        wait(contest, 2100);
        contest = reloaded(contest);
      }
      const { board, tally } = recorded.snapshot();
      expect(contest.matches[1].snapshot()).toMatchObject({ board, tally });
    }),
    60,
  );
});

test("a ghost that was attacked plays as it did, and the race has no attacks of its own", () => {
  const recorded = Contest.start(versus().matches[0].setup, ["expert", "expert"]);
  expect(typesOf(wait(recorded, 200_000))).toContain("attackLanded");
  const race = contestOf(raceAgainst(recorded.replay(), COUNTDOWN_MS));
  const events = wait(race, recorded.replay().endMs);
  expect(events.filter(({ seat, attack }) => attack && seat === 0)).toEqual([]);
  expect(race.matches[1].snapshot().board).toBe(recorded.matches[0].snapshot().board);
});

test("running out of time while ahead does not beat a ghost that goes on to clear", () => {
  const recorded = rigged("aabbccdd", { timeLimitMs: 5000, stock: { hint: 0, shuffle: 0, bomb: 0, hourglass: 1 } });
  use(recorded, "hourglass");
  playOut(recorded, 3000);
  const race = contestOf(raceAgainst(recorded.replay(), COUNTDOWN_MS));
  race.advanceTo(COUNTDOWN_MS);
  for (let pair = 0; pair < 3; pair++) move(seatIn(race, 0));
  wait(race, 5000);
  expect([race.outcome, race.matches[1].hud().pairsLeft]).toEqual(["lost", 0]);
});
