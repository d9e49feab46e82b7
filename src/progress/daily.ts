// The day's result and the streak, worked out from the list of finished games. Dates are YYYY-MM-DD.
import type { Result } from "../model/records.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The first win of a day's board is the day's result. */
export function dailyResult(results: readonly Result[], date: string): Result | undefined {
  const wins = results.filter((result) => result.won && result.date === date);
  return wins.sort((first, second) => first.at - second.at).at(0);
}

/** How many days in a row have been won. Today does not break the streak while it is still to be won. */
export function dailyStreak(results: readonly Result[], today: string): number {
  const won = new Set(results.flatMap((result) => (result.won && result.date ? [Date.parse(result.date)] : [])));
  const last = Date.parse(today) - (won.has(Date.parse(today)) ? 0 : DAY_MS);
  let streak = 0;
  while (won.has(last - streak * DAY_MS)) streak++;
  return streak;
}
