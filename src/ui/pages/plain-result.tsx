// The result of a game when its own page can't be downloaded, as after a new version has replaced this one on the host.
import type { JSX } from "preact";
import { preciseTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import type { GameState } from "../state.ts";

export function PlainResult({ game, betweenRounds }: { game: GameState; betweenRounds: boolean }): JSX.Element {
  const { actions, t } = useUi();
  const { outcome, boards, hud } = game;
  const soloTitle = outcome === "won" ? t("result.won") : t("result.over");
  return (
    <Panel title={boards.length > 1 ? t(`versus.roundOutcomes.${outcome ?? "drawn"}`) : soloTitle} noBack>
      <p class="centred">
        {t("hud.score")} <b>{hud.tally.score}</b> · {t("hud.time")} <b>{preciseTime(t.language, hud.clock.playedMs)}</b>
      </p>
      <div class="pairs">
        <Button look="primary" onClick={betweenRounds ? actions.nextRound : actions.restart}>
          {betweenRounds ? t("versus.nextRound") : t("buttons.restart")}
        </Button>
        <Button look="tile" onClick={actions.retry}>
          {t("buttons.retry")}
        </Button>
        <Button look="tile" onClick={actions.mainMenu}>
          {t("buttons.mainMenu")}
        </Button>
      </div>
    </Panel>
  );
}
