// How the games of a leaderboard have gone over time, by the figure that it ranks first.
import type { Result } from "../model/records.ts";
import { DAY_MS } from "./daily.ts";
import type { Leaderboard } from "./leaderboards.ts";
import { countsFor } from "./leaderboards.ts";
import { earlierFirst } from "./order.ts";
import type { Trend } from "./summary.ts";

/** Only weeks with a game count. */
export const WEEKS_KEPT = 26;
export const GAMES_KEPT = 20;

const WEEK_MS = 7 * DAY_MS;
/** A week starts on Monday in UTC, so that devices in different time zones agree. This is the last one before 1970. */
const A_MONDAY = -3 * DAY_MS;

const NO_GAMES: Trend = { weeks: [], games: [] };

export function trendWith(trend: Trend | undefined, added: readonly Result[], leaderboard: Leaderboard): Trend {
  const { weeks, games } = trend ?? NO_GAMES;
  const timed = leaderboard.rankings[0] === "time";
  const better = timed ? Math.min : Math.max;
  const counted = added
    .filter((result) => countsFor(leaderboard, result))
    .map(({ id, at, rankedMs, score }) => ({ id, at, value: timed ? rankedMs : score }));
  const byStart = new Map(weeks.map((week) => [week.at, week]));
  for (const { at, value } of counted) {
    const start = at - ((at - A_MONDAY) % WEEK_MS);
    const { count, sum, best } = byStart.get(start) ?? { count: 0, sum: 0, best: value };
    byStart.set(start, { at: start, count: count + 1, sum: sum + value, best: better(best, value) });
  }
  return {
    weeks: [...byStart.values()].sort((first, second) => first.at - second.at).slice(-WEEKS_KEPT),
    games: [...games, ...counted].sort(earlierFirst).slice(-GAMES_KEPT),
  };
}
