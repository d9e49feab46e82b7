// For those who chase times: the time played, and the gap to their best game at the same number of pairs.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { bestGame } from "../../progress/bests.ts";
import { timeAtPair } from "../../progress/splits.ts";
import { useUi } from "../context.ts";
import { clockTime } from "../format.ts";
import type { GameState } from "../state.ts";

function Split({ game: { hud, info } }: { game: GameState }): JSX.Element | null {
  const { state, t } = useUi();
  const { highlights } = state.library.summary;
  const best = useMemo(
    () => bestGame(highlights, { leaderboard: info.leaderboard, level: info.level?.number ?? null }),
    [highlights, info],
  );
  const latest = hud.timeline.at(-1);
  if (!best || !latest) return null;
  const gap = Math.round((latest.ms - timeAtPair(best, hud.tally.pairs)) / 100) / 10;
  const seconds = Math.abs(gap).toFixed(1);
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

export function Pace({ game }: { game: GameState }): JSX.Element {
  const { state, t } = useUi();
  const { clock, timeLimitMs } = game.hud;
  return (
    <div class="pace">
      {/* Without a time limit, the clock itself shows the time played. */}
      {state.settings.showElapsed && timeLimitMs !== null && (
        <span title={t("hud.elapsed")} data-hud="elapsed" data-value={Math.floor(clock.playedMs / 1000)}>
          <span class="visually-hidden">{t("hud.elapsed")} </span>
          {clockTime(clock.playedMs)}
        </span>
      )}
      {state.settings.showSplit && !game.outcome && !game.playback && <Split game={game} />}
    </div>
  );
}
