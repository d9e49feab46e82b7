// What is kept of a finished match: the first player's figures, and the placings of all.

import type { Result } from "../model/records.ts";
import { gameInfo } from "../modes/game-info.ts";
import { starsEarned } from "../progress/campaign.ts";
import { isOverEverywhere } from "../progress/daily.ts";
import { festivalPairsOf } from "../progress/lanterns.ts";
import { splitsOf } from "../progress/splits.ts";
import type { Match } from "./match.ts";
import { outcomeOf, standingsOf } from "./standings.ts";

/** `at` is when it ended, in ms since 1970. */
export function resultOf({ setup, boards }: Pick<Match, "setup" | "boards">, id: string, at: number): Result {
  const { modeName, leaderboard, practice, date, late, level, pace, duel, riddle, opponent } = gameInfo(setup.request);
  const { clock, tally, combo, timeline, status, pairsLeft } = boards[0].hud();
  const { timeOut } = status;
  const won = outcomeOf(boards, 0) === "won";
  const festivalPairs = festivalPairsOf(timeline, timeOut);
  return {
    id,
    at,
    mode: modeName,
    ...(opponent && { versus: { opponent, duel: duel?.number ?? null, placings: standingsOf(boards) } }),
    level: leaderboard && !practice && !timeOut ? leaderboard.id : null,
    ...(riddle && { riddle }),
    date: practice ? null : date,
    // A game that was begun on its day may be finished after midnight, but not days later.
    ...(date && !practice && (late || isOverEverywhere(date, at)) && { late: true }),
    challenge: level && {
      number: level.number,
      stars: won ? starsEarned(level, tally.score, pace, timeOut !== null) : 0,
    },
    ...(timeOut && { timeOut }),
    won,
    playedMs: clock.playedMs,
    rankedMs: 100 * Math.floor((clock.playedMs + tally.itemsUsed * setup.rules.itemPenaltyMs) / 100),
    score: tally.score,
    bestCombo: combo.best,
    pairs: tally.pairs,
    ...(festivalPairs > 0 && { festivalPairs }),
    ...(pairsLeft > 0 && { pairsLeft }),
    ...(clock.leftMs && { leftMs: clock.leftMs }),
    relaxed: tally.relaxed,
    ...((leaderboard || level) && { splits: splitsOf(timeline) }),
    name: null,
  };
}
