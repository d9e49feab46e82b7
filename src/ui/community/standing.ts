// A place on a public leaderboard, and an entry's figure, in words.
import type { Measure } from "../../modes/public-leaderboards.ts";
import type { Entry, Standing } from "../../net/api.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import type { Translate } from "../../words/translate.ts";

/** Empty for a player who is alone or last. */
export function shareBeaten(t: Translate, { beats }: Standing, measure: Measure | null): string {
  return beats ? t(measure === "score" ? "posting.higher" : "posting.faster", { percent: beats }) : "";
}

export function figureOf(t: Translate, entry: Entry, measure: Measure | null): string {
  if (measure === "score") return markedScore(entry);
  if (measure === "pace") return t("result.graph.pace", { seconds: (entry.rankedMs / entry.pairs / 1000).toFixed(2) });
  return preciseTime(entry.rankedMs);
}
