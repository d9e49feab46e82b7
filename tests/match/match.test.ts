import fc from "fast-check";
import { expect, test } from "vitest";
import { playMatches } from "../../scripts/versus/simulate.ts";
import { COUNTDOWN_MS } from "../../src/content/rules.ts";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { verifyReplay } from "../../src/match/index.ts";
import { Match } from "../../src/match/match.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { outcomeOf } from "../../src/match/standings.ts";
import { seeds } from "../support/boards.ts";
import {
  act,
  actions,
  classic,
  move,
  playOut,
  requests,
  rigged,
  seatIn,
  start,
  throughJson,
  use,
  wait,
} from "../support/games.ts";
import { matchOf, reloaded, snapshotsOf, versusMatch } from "../support/matches.ts";
import { check } from "../support/property.ts";

test.each([0, 1])("the first to clear wins, and stops the other board: seat %i", (seat) => {
  const match = versusMatch();
  playOut(seatIn(match, seat));
  expect(outcomeOf(match.boards, 0)).toBe(["won", "lost"][seat]);
  expect(move(seatIn(match, 1 - seat))).toEqual([]);
});

test.each([
  [2, 1, "won"],
  [1, 2, "lost"],
  [1, 1, "drawn"],
])("at time out, %i pairs against %i is %s", (own, rival, outcome) => {
  const match = versusMatch();
  for (const [seat, pairs] of [own, rival].entries())
    for (let pair = 0; pair < pairs; pair++) move(seatIn(match, seat));
  wait(match, 149_990);
  expect(outcomeOf(match.boards, 0)).toBeNull();
  wait(match, 10);
  expect(outcomeOf(match.boards, 0)).toBe(outcome);
});

test("a small sample of simulated matches all end, favour no seat, and rank the strengths", () => {
  const equal = playMatches(["expert", "expert"], 40);
  expect(equal.unfinished).toBe(0);
  // Three standard deviations of a fair coin.
  expect(Math.abs(equal.wins[0] - equal.wins[1])).toBeLessThan(19);
  expect(Math.min(equal.landed, equal.parried)).toBeGreaterThan(0);
  expect(playMatches(["regular", "novice"], 12).wins[0]).toBeGreaterThanOrEqual(9);
  expect(playMatches(["regular", "expert"], 12).wins[1]).toBeGreaterThanOrEqual(9);
});

test.each([
  ["handLock", 2000],
  ["blindfold", 4000],
])("a %s slows the computer", (attack, lastsMs) => {
  function pairsUnder(attacked) {
    const removed = ["a", "b", "c", "d", "e", "f"].map((seed) => {
      const match = versusMatch("hard", { seed });
      if (attacked) match.boards[1].applyRuling({ type: "attack", attack, from: 0, pairs: [] });
      // The computer could parry, so the attack is made to land at once.
      const state = match.state();
      Object.assign(state.seats[1].snapshot.combat.threat ?? {}, { leftMs: 10 });
      return wait(Match.resume(state), lastsMs);
    });
    return removed.flat().filter(({ type }) => type === "pairRemoved").length;
  }
  expect(pairsUnder(true)).toBeLessThan(pairsUnder(false) * 0.7);
});

const opponents = fc.constantFrom(["easy", 1], ["hard", 1], ["human", 1], ["hard", 5]);

test("a match that is saved and loaded at every step, at any frame rate, equals uninterrupted play and its replay", () => {
  check(
    fc.property(
      opponents,
      seeds,
      actions,
      fc.integer({ min: 7, max: 900 }),
      ([opponent, rivals], seed, played, frameMs) => {
        const steady = versusMatch(opponent, { seed, rivals });
        let broken = versusMatch(opponent, { seed, rivals });
        for (const [index, action] of played.entries()) {
          const seat = opponent === "human" ? index % 2 : 0;
          act(seatIn(steady, seat), action);
          for (let ms = broken.nowMs + frameMs; ms < steady.nowMs; ms += frameMs) broken.advanceTo(ms);
          if (action.type === "wait") broken.advanceTo(steady.nowMs);
          else act(seatIn(broken, seat), action);
          broken = reloaded(broken);
        }
        expect(snapshotsOf(broken)).toEqual(snapshotsOf(steady));
        const playback = new Playback(throughJson(REPLAY, broken.replay()));
        playback.playTo(steady.nowMs);
        expect(snapshotsOf(playback)).toEqual(snapshotsOf(steady));
      },
    ),
    25,
  );
});

test("the computer resumes exactly from under a blindfold", () => {
  const steady = versusMatch("hard");
  let broken = versusMatch("hard");
  let blindSteps = 0;
  for (let step = 0; step < 100; step++) {
    for (const match of [steady, broken]) {
      match.boards[1].applyRuling({ type: "attack", attack: "blindfold", from: 0, pairs: [] });
      wait(match, 300);
    }
    broken = reloaded(broken);
    blindSteps += Number(steady.boards[1].hud().combat.blindMs > 0);
  }
  expect(blindSteps).toBeGreaterThan(10);
  expect(snapshotsOf(broken)).toEqual(snapshotsOf(steady));
});

test("a ghost makes its first move as the countdown ends, and wins in its own time", () => {
  const recorded = classic();
  wait(recorded, 20_000);
  playOut(recorded, 500);
  const match = matchOf(raceAgainst(recorded.replay()));
  const ghost = seatIn(match, 1);
  match.advanceTo(COUNTDOWN_MS - 10);
  expect(ghost.hud().pairsLeft).toBe(72);
  match.advanceTo(COUNTDOWN_MS);
  expect(ghost.hud().pairsLeft).toBe(71);
  wait(match, 200_000);
  expect([outcomeOf(match.boards, 0), match.replay().endMs]).toEqual(["lost", COUNTDOWN_MS + 71 * 500]);
  expect(ghost.hud().tally).toEqual(recorded.hud().tally);
});

/** A race against a Classic game of 71 × 500 ms. Each side first uses so many hints, at 10 s each. */
function raceWithHints(ghostHints, ownHints) {
  const recorded = classic();
  for (let hint = 0; hint < ghostHints; hint++) {
    use(recorded, "hint");
    move(recorded);
  }
  playOut(recorded, 500);
  const race = matchOf(raceAgainst(recorded.replay()));
  race.advanceTo(COUNTDOWN_MS);
  for (let hint = 0; hint < ownHints; hint++) {
    use(seatIn(race, 0), "hint");
    move(seatIn(race, 0));
  }
  return { race, ghostEndMs: COUNTDOWN_MS + recorded.hud().clock.playedMs };
}

test.each([
  { ghostHints: 2, ownHints: 0, afterGhostMs: 19_990, outcome: "won" },
  { ghostHints: 2, ownHints: 0, afterGhostMs: 20_010, outcome: "lost" },
  { ghostHints: 2, ownHints: 1, afterGhostMs: 10_010, outcome: "lost" },
  { ghostHints: 0, ownHints: 1, afterGhostMs: -10_010, outcome: "won" },
  { ghostHints: 0, ownHints: 1, afterGhostMs: -10_000, outcome: "drawn" },
  { ghostHints: 0, ownHints: 1, afterGhostMs: -9990, outcome: "lost" },
])("item penalties count in a race, across a reload: %o", ({ ghostHints, ownHints, afterGhostMs, outcome }) => {
  const { race, ghostEndMs } = raceWithHints(ghostHints, ownHints);
  race.advanceTo(ghostEndMs + afterGhostMs - 1000);
  const match = reloaded(race);
  wait(match, 1000);
  if (!match.over) playOut(seatIn(match, 0));
  expect(outcomeOf(match.boards, 0)).toBe(outcome);
  expect(verifyReplay(stamp(REPLAY, match.replay()))).toMatchObject({ ok: true, won: outcome === "won" });
});

test("a ghost that ran out of time is saved with the race, which goes on", () => {
  const recorded = classic();
  move(recorded);
  wait(recorded, 400_000);
  const race = matchOf(raceAgainst(recorded.replay()));
  race.advanceTo(COUNTDOWN_MS);
  for (let pair = 0; pair < 20; pair++) move(seatIn(race, 0));
  wait(race, 370_000);
  const match = reloaded(race);
  expect([outcomeOf(match.boards, 0), match.boards[1].hud().status.outcome]).toEqual([null, "lost"]);
  wait(match, 20_000);
  expect(outcomeOf(match.boards, 0)).toBe("won");
});

test("any game's ghost reaches the board and score of its recording, through reloads too", () => {
  check(
    fc.property(requests(), actions, (request, played) => {
      const recorded = start({ ...request, plan: { ...request.plan, time: 0 } });
      for (const action of played) act(recorded, action);
      let match = matchOf(raceAgainst(recorded.replay()));
      while (!match.over && match.nowMs < recorded.nowMs + COUNTDOWN_MS + 100) {
        wait(match, 2100);
        match = reloaded(match);
      }
      const { board, tally } = recorded.snapshot();
      expect(match.boards[1].snapshot()).toMatchObject({ board, tally });
    }),
    60,
  );
});

const EXPERT = { kind: "computer", rank: 8, relaxed: false };

test("a ghost that was attacked plays as it did, and the race has no attacks of its own", () => {
  const recorded = Match.start(versusMatch().setup, [EXPERT, EXPERT]);
  expect(wait(recorded, 200_000)).toContainEqual(expect.objectContaining({ type: "attackLanded", seat: 0 }));
  const race = matchOf(raceAgainst(recorded.replay()));
  const events = wait(race, recorded.replay().endMs);
  expect(race.boards[0].hud().weapon).toBeNull();
  expect(events.filter(({ seat, attack }) => attack && seat === 0)).toEqual([]);
  expect(race.boards[1].snapshot().board).toBe(recorded.boards[0].snapshot().board);
});

test("running out of time while ahead does not beat a ghost that goes on to clear", () => {
  const recorded = rigged("aabbccdd", { timeLimitMs: 5000, stock: { hint: 0, shuffle: 0, bomb: 0, hourglass: 1 } });
  use(recorded, "hourglass");
  playOut(recorded, 3000);
  const race = matchOf(raceAgainst(recorded.replay()));
  race.advanceTo(COUNTDOWN_MS);
  for (let pair = 0; pair < 3; pair++) move(seatIn(race, 0));
  wait(race, 5000);
  expect([outcomeOf(race.boards, 0), race.boards[1].hud().pairsLeft]).toEqual(["lost", 0]);
});
