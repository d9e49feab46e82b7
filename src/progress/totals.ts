// Figures over all finished games.
import type { Result } from "../model/records.ts";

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
