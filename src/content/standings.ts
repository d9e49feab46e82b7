// Leaderboards, totals and the daily streak, all worked out from the list of finished games.
import type { Ladder } from "../model/game.ts";
import type { Result } from "../model/records.ts";

export type Ranking = "time" | "score";

export const LEADERBOARD_SIZE = 10;
export const MAX_NAME_LENGTH = 24;

const DAY_MS = 24 * 60 * 60 * 1000;

/** A tie goes to the earlier game. */
const ORDERS: Record<Ranking, (first: Result, second: Result) => number> = {
  time: (first, second) => first.rankedMs - second.rankedMs || first.at - second.at,
  score: (first, second) => second.score - first.score || first.at - second.at,
};

/** A Marathon run counts however it ends. */
const counts = ({ won, level, score }: Result): boolean => (level === "marathon" ? score > 0 : won && level !== null);

const winsOn = (results: readonly Result[], level: Ladder): Result[] =>
  results.filter((result) => counts(result) && result.level === level);

export function rankingsOf(ladder: Ladder): readonly Ranking[] {
  return ladder === "marathon" ? ["score"] : ["time", "score"];
}

export function leaderboard(results: readonly Result[], level: Ladder, ranking: Ranking): Result[] {
  const entered = winsOn(results, level).filter((result) => result.name !== null);
  return entered.sort(ORDERS[ranking]).slice(0, LEADERBOARD_SIZE);
}

/** `gapMs` is to the best other win, entered or not: negative for a new best, null for a first win. */
export type Standing = Readonly<Record<Ranking, number> & { qualifies: boolean; gapMs: number | null }>;

export function standingAmong(results: readonly Result[], result: Result): Standing | null {
  if (!counts(result) || result.level === null) return null;
  const others = winsOn(results, result.level).filter((other) => other.id !== result.id);
  const place = (ranking: Ranking): number =>
    1 + others.filter((other) => other.name !== null && ORDERS[ranking](other, result) < 0).length;
  const [time, score] = [place("time"), place("score")];
  const best = others.sort(ORDERS.time).at(0);
  const gapMs = best ? result.rankedMs - best.rankedMs : null;
  return {
    time,
    score,
    qualifies: rankingsOf(result.level).some((ranking) => place(ranking) <= LEADERBOARD_SIZE),
    gapMs,
  };
}

export function bestCombos(results: readonly Result[], count: number): Result[] {
  const chained = results.filter((result) => result.bestCombo > 1);
  return chained.sort((first, second) => second.bestCombo - first.bestCombo || first.at - second.at).slice(0, count);
}

export function totalsOf(results: readonly Result[]): Record<"games" | "wins" | "pairs" | "playedMs", number> {
  const sum = (of: (result: Result) => number): number => results.reduce((total, result) => total + of(result), 0);
  return {
    games: results.length,
    wins: sum((result) => Number(result.won)),
    pairs: sum((result) => result.pairs),
    playedMs: sum((result) => result.playedMs),
  };
}

/** The first win is the day's result. */
export function dailyResult(results: readonly Result[], date: string): Result | undefined {
  const wins = results.filter((result) => result.won && result.date === date);
  return wins.sort((first, second) => first.at - second.at).at(0);
}

/** Days won in a row. A day that is not yet won does not break it. */
export function dailyStreak(results: readonly Result[], today: string): number {
  const won = new Set(results.flatMap((result) => (result.won && result.date ? [Date.parse(result.date)] : [])));
  const last = Date.parse(today) - (won.has(Date.parse(today)) ? 0 : DAY_MS);
  let streak = 0;
  while (won.has(last - streak * DAY_MS)) streak++;
  return streak;
}

/** Characters as a reader counts them: a flag or an accented letter is one. */
function nameLength(name: string): number {
  return [...new Intl.Segmenter().segment(name)].length;
}

/** One character can be built of many code units; this bounds them too. */
const MAX_NAME_UNITS = 400;

export function nameFits(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return true;
  return name.length <= MAX_NAME_UNITS && nameLength(name) <= MAX_NAME_LENGTH;
}
