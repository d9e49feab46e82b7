// For those who chase times: the time played, and a friend's mark or the gap to their own best game.
import type { JSX } from "preact";
import { clockTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { useLaterParts } from "./use-later-parts.ts";

export function Pace({ game }: { game: GameState }): JSX.Element {
  const { state, t } = useUi();
  const { clock, timeLimitMs } = game.hud;
  const racesBest =
    state.settings.showSplit && state.library.summary.totals.games > 0 && !game.outcome && !game.playback;
  const friend = game.playback ? undefined : game.setup.request.toBeat;
  const later = useLaterParts(racesBest || friend !== undefined);
  return (
    <div class="pace">
      {/* Without a time limit, the clock itself shows the time played. */}
      {state.settings.showElapsed && timeLimitMs !== null && (
        <span title={t("hud.elapsed")} data-hud="elapsed" data-value={Math.floor(clock.playedMs / 1000)}>
          <span class="visually-hidden">{t("hud.elapsed")} </span>
          {clockTime(clock.playedMs)}
        </span>
      )}
      {later && (friend ? <later.FriendMark game={game} friend={friend} /> : racesBest && <later.Split game={game} />)}
    </div>
  );
}
