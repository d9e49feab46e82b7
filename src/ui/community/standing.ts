// A place on a public leaderboard, and an entry's figure, in words.

import type { Measure } from "../../modes/public-leaderboards.ts";
import type { Entry, Standing } from "../../net/api.ts";
import { decimalText, markedScore, preciseTime } from "../../words/figures.ts";
import type { Translate } from "../../words/translate.ts";
import type { Ui } from "../context.ts";

/** Empty for a player who is alone or last. */
export function shareBeaten(t: Translate, { beats }: Standing, measure: Measure | null): string {
  return beats ? t(measure === "score" ? "posting.higher" : "posting.faster", { percent: beats }) : "";
}

export function figureOf({ state, t }: Ui, entry: Entry, measure: Measure | null): string {
  if (measure === "score") return markedScore(entry);
  if (measure === "pace")
    return t("result.graph.pace", { seconds: decimalText(state.language, entry.rankedMs / entry.pairs / 1000, 2) });
  return preciseTime(t.language, entry.rankedMs);
}
