// A friend's result in words.

import type { ToBeat } from "../model/to-beat.ts";
import { preciseTime } from "./figures.ts";
import type { Translate } from "./translate.ts";

/** The time or the score, whichever has to be beaten. */
export function markText(t: Translate, { rankedMs, score }: ToBeat): string {
  return rankedMs === undefined ? t("friend.points", { score }) : preciseTime(t.language, rankedMs);
}

export function invitationTitle(t: Translate, toBeat: ToBeat): string {
  const [name, mark] = [toBeat.name, markText(t, toBeat)];
  return name ? t("friend.beatNamed", { name, mark }) : t("friend.beat", { mark });
}

export function friendName(t: Translate, { name }: ToBeat): string {
  return name || t("friend.unnamed");
}
