// Lets computer players play one-round matches through the real game, as fast as the machine allows.
import { COUNTDOWN_MS } from "../../src/content/rules.ts";
import { Match } from "../../src/match/match.ts";
import type { MatchEvent } from "../../src/model/events.ts";
import { outcomeFor } from "../../src/model/placings.ts";
import type { Player } from "../../src/model/players.ts";
import type { Rank } from "../../src/model/ranks.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { firstRound, VERSUS_PLAN } from "../../src/modes/descriptors/versus.ts";
import { finish } from "../../src/rules/index.ts";

/** The clock holds for a moment in each reshuffle, but a round that is not over by now has failed to end. */
const LONGEST_ROUND_MS = COUNTDOWN_MS + VERSUS_PLAN.time * 1000 + 30_000;

/** `wins` is by seat. `landed` and `parried` count the attacks of all matches. */
export type Tally = { wins: number[]; drawn: number; unfinished: number; landed: number; parried: number };

/** `ranks` has an entry for each seat. */
export function playMatches(ranks: readonly Rank[], matches: number): Tally {
  const tally: Tally = { wins: ranks.map(() => 0), drawn: 0, unfinished: 0, landed: 0, parried: 0 };
  const players = ranks.map((rank): Player => ({ kind: "computer", rank, relaxed: false }));
  for (let number = 0; number < matches; number++) {
    const request = firstRound({ opponent: "normal", rivals: ranks.length - 1, seed: `${ranks.join(" ")} ${number}` });
    const match = Match.start(finish(preparing(request)), players);
    const events = match.advanceTo(LONGEST_ROUND_MS);
    const count = (wanted: MatchEvent["type"]): number => events.filter(({ type }) => type === wanted).length;
    const { placings } = match;
    if (!placings) tally.unfinished++;
    else if (outcomeFor(placings, placings[0].seat) === "drawn") tally.drawn++;
    else tally.wins[placings[0].seat]++;
    tally.landed += count("attackLanded");
    tally.parried += count("attackParried");
  }
  return tally;
}
