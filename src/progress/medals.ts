// The medal of a Daily, by its ranked time against the board's par. It follows from the date, so every old win has one.
import { DAILY_WEEK } from "../content/daily.ts";
import type { Result } from "../model/records.ts";
import { limitsFor, parMs } from "./grades.ts";

/** Bronze is for any win. The limits of the others are those of the grades. */
export const MEDALS = ["bronze", "silver", "gold", "jade"] as const;
export type Medal = (typeof MEDALS)[number];

/** The most time for silver, gold and jade. That for gold is par. */
export function medalLimitsMs(date: string): number[] {
  const { half, kinds } = DAILY_WEEK[new Date(date).getUTCDay()];
  // Half of the board has as many tiles as the whole has pairs.
  return limitsFor(parMs(half.split("?").length - 1, kinds));
}

export function dailyParMs(date: string): number {
  return medalLimitsMs(date)[MEDALS.indexOf("gold") - 1];
}

export function medalFor(date: string, { rankedMs }: Pick<Result, "rankedMs">): Medal {
  return MEDALS[medalLimitsMs(date).filter((limitMs) => rankedMs <= limitMs).length];
}
