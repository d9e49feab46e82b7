// A friend's result, to and from the values of a link.

import { MAX_NAME_LENGTH, nameFits } from "../model/names.ts";
import type { ToBeat } from "../model/to-beat.ts";
import { InputError, wholeNumber } from "../rules/index.ts";

/** No game reaches this time in ms, score or chain. */
const MOST = 999_999_999;

/** Returns null for a link without a result. Throws an InputError that names a bad value. */
export function toBeatInLink(query: URLSearchParams): ToBeat | null {
  if (!query.get("beat") && !query.get("score")) return null;
  const figure = (field: "beat" | "score" | "combo"): number => wholeNumber(field, query.get(field) || "0", 0, MOST);
  const name = query.get("by")?.trim() ?? "";
  if (!nameFits(name)) throw new InputError({ code: "valueTooLong", field: "by", limit: MAX_NAME_LENGTH });
  const time = query.get("beat") && { rankedMs: figure("beat") };
  return { name, ...time, score: figure("score"), bestCombo: figure("combo") };
}

export function linkValuesOf({ name, rankedMs, score, bestCombo }: ToBeat): Record<string, string> {
  return {
    ...(rankedMs !== undefined && { beat: String(rankedMs) }),
    score: String(score),
    combo: String(bestCombo),
    ...(name && { by: name }),
  };
}
