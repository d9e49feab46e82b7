// The day's result and the streak. Dates are YYYY-MM-DD.
import type { Result } from "../model/records.ts";
import { earlierFirst } from "./order.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A summary holds the day's result for this many of the latest dates won, and only the date of the others. */
export const DAILY_RESULTS_KEPT = 10;

/** Whether a date has ended in every time zone. The last of them is twelve hours behind UTC. */
export function isOverEverywhere(date: string, at: number): boolean {
  return at >= Date.parse(date) + 1.5 * DAY_MS;
}

/** The first win of a day's board is the day's result. */
export function dailyResult(results: readonly Result[], date: string): Result | undefined {
  const wins = results.filter((result) => result.won && result.date === date);
  return wins.sort(earlierFirst).at(0);
}

/** Whether a game is a later one on a Daily's board that `results` show to have been won already. */
export function repeatsDaily(results: readonly Result[], game: Result): boolean {
  const first = game.date && dailyResult(results, game.date);
  return first ? earlierFirst(first, game) < 0 : false;
}

export function dailyHighlights(results: readonly Result[]): Result[] {
  const dates = new Set(results.flatMap(({ won, date }) => (won && date ? [date] : [])));
  const latest = [...dates].sort().slice(-DAILY_RESULTS_KEPT);
  return latest.flatMap((date) => dailyResult(results, date) ?? []);
}

/** How many days in a row have been won. Today does not break the streak while it is still to be won. */
export function dailyStreak(wonDates: readonly string[], today: string): number {
  const won = new Set(wonDates.map((date) => Date.parse(date)));
  const last = Date.parse(today) - (won.has(Date.parse(today)) ? 0 : DAY_MS);
  let streak = 0;
  while (won.has(last - streak * DAY_MS)) streak++;
  return streak;
}
