// Which lists a result goes on, and with what mark. A list is one leaderboard in one period.
import { EVERY_DAILY, type Measure, measureOf } from "../../modes/public-leaderboards.ts";
import { PERIODS, type Period } from "../../net/api.ts";
import type { BestRow, ResultRow } from "./tables.ts";

/** Marks run from 0 to this, which a 32-bit column holds with one to spare. */
export const WORST_MARK = 2 ** 31 - 2;

type Figures = Pick<ResultRow, "ranked_ms" | "score" | "pairs">;

const MARKS: Record<Measure, (figures: Figures) => number> = {
  time: ({ ranked_ms }) => ranked_ms,
  score: ({ score }) => WORST_MARK - score,
  pace: ({ ranked_ms, pairs }) => Math.round(ranked_ms / pairs),
};

export function markOn(leaderboard: string, figures: Figures): number {
  return MARKS[measureOf(leaderboard) ?? "time"](figures);
}

/** One day's Daily is a period in itself. */
function isOneDaily(leaderboard: string): boolean {
  return leaderboard.startsWith(`${EVERY_DAILY}-`);
}

/** A day or a week is named by its first date, in the server's time zone. */
export function listOf(leaderboard: string, period: Period, at: number): string {
  if (period === "all" || isOneDaily(leaderboard)) return `all/${leaderboard}`;
  const moment = new Date(at);
  const daysBack = period === "week" ? (moment.getDay() + 6) % 7 : 0;
  const first = new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate() - daysBack));
  return `${period}/${first.toISOString().slice(0, 10)}/${leaderboard}`;
}

export function isForAllTime({ list }: Pick<BestRow, "list">): boolean {
  return list.startsWith("all/");
}

/** The result as it would stand on each of its lists, if it were the player's best there. */
export function candidatesFrom(result: ResultRow): BestRow[] {
  const { id, player, leaderboard, posted_at } = result;
  const on = (board: string, period: Period): BestRow => ({
    player,
    list: listOf(board, period, posted_at),
    mark: markOn(board, result),
    posted_at,
    result: id,
  });
  if (!isOneDaily(leaderboard)) return PERIODS.map((period) => on(leaderboard, period));
  return [on(leaderboard, "all"), ...PERIODS.map((period) => on(EVERY_DAILY, period))];
}
