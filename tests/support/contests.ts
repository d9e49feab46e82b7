// Starting two boards, and playing the first as the app does.
import { preparing } from "../../src/content/modes.ts";
import { COUNTDOWN_MS, firstRound, lineupOf } from "../../src/content/versus.ts";
import { Contest } from "../../src/match/contest.ts";
import { finish } from "../../src/rules/index.ts";

export const contestOf = (request) => Contest.start(finish(preparing(request)), lineupOf(request));

/** With its countdown over. */
export function versus(opponent = "human", more = {}) {
  const contest = contestOf(firstRound({ opponent, seed: "s", ...more }));
  contest.advanceTo(COUNTDOWN_MS);
  return contest;
}

/** Stands in for a match in the helpers of games.ts, and sends through the contest. */
export function seatIn(contest, seat) {
  const match = contest.matches[seat];
  return {
    get nowMs() {
      return contest.nowMs;
    },
    send: (command) => contest.send(seat, command),
    advanceTo: (ms) => contest.advanceTo(ms),
    hud: () => match.hud(),
    view: () => match.view(),
    snapshot: () => match.snapshot(),
    answering: () => match.answering(),
  };
}

export const seatsIn = (contest) => [seatIn(contest, 0), seatIn(contest, 1)];
