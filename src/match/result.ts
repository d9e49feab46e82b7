// What is kept of a finished match: the first player's figures, and the placings of all.

import { rankedMsOf } from "../model/ranked-time.ts";
import type { Result } from "../model/records.ts";
import { campaignLevel } from "../modes/campaign-level.ts";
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
  // A friend's link opens any level or duel, so its game must not move the campaign on.
  const inCampaign = !setup.request.toBeat;
  const { timeOut } = status;
  const won = outcomeOf(boards, 0) === "won";
  const festivalPairs = festivalPairsOf(timeline, timeOut);
  return {
    id,
    at,
    mode: modeName,
    ...(opponent && {
      versus: { opponent, duel: (inCampaign && duel?.number) || null, placings: standingsOf(boards) },
    }),
    level: leaderboard && !practice && !timeOut ? leaderboard.id : null,
    ...(riddle && { riddle }),
    date: practice ? null : date,
    // A game that was begun on its day may be finished after midnight, but not days later.
    ...(date && !practice && (late || isOverEverywhere(date, at)) && { late: true }),
    challenge:
      level && inCampaign
        ? {
            number: level.number,
            stars: won ? starsEarned(campaignLevel(level.number), tally.score, pace, timeOut !== null) : 0,
          }
        : null,
    ...(timeOut && { timeOut }),
    won,
    playedMs: clock.playedMs,
    rankedMs: rankedMsOf(boards[0].hud(), setup.rules),
    score: tally.score,
    bestCombo: combo.best,
    pairs: tally.pairs,
    ...(festivalPairs > 0 && { festivalPairs }),
    ...(pairsLeft > 0 && { pairsLeft }),
    ...(clock.leftMs && { leftMs: clock.leftMs }),
    relaxed: tally.relaxed,
    ...((leaderboard || (level && inCampaign)) && { splits: splitsOf(timeline) }),
    name: null,
  };
}
