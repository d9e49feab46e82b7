// The gap to the player's best game, at the same number of pairs.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { bestGame } from "../../progress/bests.ts";
import { timeAtPair } from "../../progress/splits.ts";
import { decimalText } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";

export function Split({ game: { hud, info } }: { game: GameState }): JSX.Element | null {
  const { state, t } = useUi();
  const { highlights } = state.library.summary;
  const best = useMemo(
    () => bestGame(highlights, { leaderboard: info.leaderboard, level: info.level?.number ?? null }),
    [highlights, info],
  );
  const latest = hud.timeline.at(-1);
  if (!best || !latest) return null;
  const gap = Math.round((latest.ms - timeAtPair(best, hud.tally.pairs)) / 100) / 10;
  const seconds = decimalText(state.language, Math.abs(gap));
  const label = gap > 0 ? t("hud.behindBest", { seconds }) : t("hud.aheadOfBest", { seconds });
  return (
    <span
      class={gap > 0 ? "behind" : "ahead"}
      role="img"
      aria-label={label}
      title={label}
      data-hud="split"
      data-value={gap}
    >
      {gap > 0 ? "+" : "−"}
      {seconds}
    </span>
  );
}
