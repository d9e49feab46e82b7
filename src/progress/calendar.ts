// The Daily's days, month by month. A date is YYYY-MM-DD, and a month is YYYY-MM.
import { DAY_MS } from "./daily.ts";

const dateAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export function monthAfter(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  return dateAt(first.setUTCMonth(first.getUTCMonth() + months)).slice(0, 7);
}

export function datesOf(month: string): string[] {
  const [first, end] = [month, monthAfter(month, 1)].map((each) => Date.parse(`${each}-01`));
  return Array.from({ length: (end - first) / DAY_MS }, (_, day) => dateAt(first + day * DAY_MS));
}

/** Each date that was won, in order, with the streak as it stood on that day. */
export function* streaksOf(wonDates: readonly string[]): Generator<[date: string, days: number]> {
  let [days, before] = [0, Number.NaN];
  for (const date of wonDates) {
    const day = Date.parse(date);
    days = day - before === DAY_MS ? days + 1 : 1;
    before = day;
    yield [date, days];
  }
}

export function longestStreak(wonDates: readonly string[]): number {
  return [...streaksOf(wonDates)].reduce((longest, [, days]) => Math.max(longest, days), 0);
}
