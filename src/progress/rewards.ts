// What a count of lanterns has earned, and what comes next.
import { LOOKS, type Look, REWARDS, type Reward } from "../content/lakeside.ts";
import type { ChosenLooks } from "../model/preferences.ts";

/** What is earned as the count rises from `before` to `now`, in order. */
export function rewardsBetween(before: number, now: number): Reward[] {
  return REWARDS.filter(({ lanterns }) => lanterns > before && lanterns <= now);
}

export function nextReward(count: number): Reward | undefined {
  return REWARDS.find(({ lanterns }) => lanterns > count);
}

/** From 0 to 1. It starts afresh at each reward, so that every game moves it visibly. */
export function progressToNext(count: number): number {
  const from = rewardsBetween(-1, count).at(-1)?.lanterns ?? 0;
  const next = nextReward(count);
  return next ? (count - from) / (next.lanterns - from) : 1;
}

/** The chosen look if it has been earned, and otherwise the usual one, as after the results have been erased. */
export function lookInUse<Kind extends Look["kind"]>(
  kind: Kind,
  chosen: ChosenLooks,
  count: number,
): Look & { kind: Kind } {
  const earned = LOOKS.filter((look): look is Look & { kind: Kind } => look.kind === kind && look.lanterns <= count);
  return earned.find(({ name }) => name === chosen[kind]) ?? earned[0];
}
