// How a finished game went, in the few words that a row of Records has room for.

import { outcomeFor, placeOfSeat } from "../../model/placings.ts";
import type { Result } from "../../model/records.ts";
import { leaderboardOf } from "../../modes/index.ts";
import { standingAmong } from "../../progress/standing.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import type { Translate } from "../../words/translate.ts";

/** Between people it names the winner, and among more than two players it gives the first player's place. */
export function matchText(t: Translate, { opponent, placings }: NonNullable<Result["versus"]>): string | null {
  if (placings.length > 2) return t("records.placeOf", { place: placeOfSeat(placings, 0), players: placings.length });
  if (outcomeFor(placings, 0) === "drawn") return t("versus.outcomes.drawn");
  if (opponent !== "human") return null;
  return t("records.winner", { name: t("versus.player", { number: placings[0].seat + 1 }) });
}

/** A run that is ranked however it ends, as Marathon's is, has a score and a place, and is never called lost. */
function runText(t: Translate, result: Result, results: readonly Result[]): string {
  const place = standingAmong(results, result, leaderboardOf(result))?.places[0].place;
  return [place && t("records.place", { place }), markedScore(result)].filter(Boolean).join(" · ");
}

/** `results` are those that it is ranked among. */
export function outcomeText(t: Translate, result: Result, results: readonly Result[]): string {
  if (leaderboardOf(result)?.countsLosses) return runText(t, result, results);
  const match = result.versus && matchText(t, result.versus);
  return match ?? (result.won ? preciseTime(t.language, result.rankedMs) : t("records.lost"));
}
