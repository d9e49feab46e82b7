// Lets two simulated players play one-round matches through the real contest, as fast as the machine allows.
import { preparing } from "../../src/content/modes.ts";
import { COUNTDOWN_MS, firstRound, VERSUS_PLAN } from "../../src/content/versus.ts";
import { Contest } from "../../src/match/contest.ts";
import type { PaceName } from "../../src/model/bot.ts";
import type { SeatEvent } from "../../src/model/events.ts";
import type { Outcome } from "../../src/model/versus.ts";
import { finish } from "../../src/rules/index.ts";

export type Pairing = readonly [PaceName, PaceName];

/** The clock holds for a moment in each reshuffle, but a round that is not over by now has failed to end. */
const LONGEST_ROUND_MS = COUNTDOWN_MS + VERSUS_PLAN.time * 1000 + 30_000;

/** Counts of matches by the first seat's outcome, and of events in them. */
export type Tally = Record<Outcome | "unfinished" | "landed" | "parried", number>;

export function playMatches(pairing: Pairing, matches: number): Tally {
  const tally: Tally = { won: 0, lost: 0, drawn: 0, unfinished: 0, landed: 0, parried: 0 };
  for (let match = 0; match < matches; match++) {
    const request = firstRound({ opponent: "normal", seed: `${pairing.join(" ")} ${match}` });
    const contest = Contest.start(finish(preparing(request)), pairing);
    const events = contest.advanceTo(LONGEST_ROUND_MS);
    const count = (wanted: SeatEvent["type"]): number => events.filter(({ type }) => type === wanted).length;
    tally[contest.outcome ?? "unfinished"]++;
    tally.landed += count("attackLanded");
    tally.parried += count("attackParried");
  }
  return tally;
}
