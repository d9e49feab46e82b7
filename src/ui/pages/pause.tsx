// The pause dialog, and the two dialogs that ask before an unfinished game is given up.

import type { JSX } from "preact";
import type { GameRequest } from "../../model/game.ts";
import type { SavedGame } from "../../model/records.ts";
import { countsUnfinished } from "../../modes/game-info.ts";
import { gameTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { restartOrAsk } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { LevelChange, RelaxedSuggestion } from "../parts/next-game.tsx";
import { Panel } from "../parts/panel.tsx";
import type { UiState } from "../state.ts";

/** Whether the game on screen counts for a leaderboard however it ends, as a Marathon run does. */
function keepsItsScore({ game }: UiState): boolean {
  return game !== null && countsUnfinished(game.info, game.hud.tally.score);
}

export function PausePage(): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  return (
    <Panel title={t("paused.title")} noBack>
      <Button look="primary" preselected onClick={actions.back}>
        {t("buttons.resume")}
      </Button>
      <div class="pairs">
        <Button look="tile" onClick={() => actions.open({ name: "help" })}>
          {t("buttons.howToPlay")}
        </Button>
        <Button look="tile" onClick={() => actions.open({ name: "settings" })}>
          {t("buttons.settings")}
        </Button>
        <Button look="tile" onClick={() => restartOrAsk(ui)}>
          {t("buttons.restart")}
        </Button>
        <Button look="tile" onClick={actions.retry}>
          {t("buttons.retry")} <small>{t("paused.retryNote")}</small>
        </Button>
        <Button look="tile" onClick={actions.mainMenu}>
          {t("buttons.mainMenu")}
        </Button>
      </div>
      {keepsItsScore(state) && (
        <Button icon="flag" onClick={actions.resign}>
          {t("paused.endRun")}
        </Button>
      )}
      <LevelChange />
      <RelaxedSuggestion />
    </Panel>
  );
}

export function ConfirmRestartPage({ request }: { request?: GameRequest }): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <Panel title={t(state.game?.info.series ? "paused.restartMatchTitle" : "paused.restartTitle")} noBack>
      {keepsItsScore(state) && <p class="centred faint">{t("paused.scoreIsKept")}</p>}
      <div class="pairs">
        <Button look="tile" preselected onClick={actions.back}>
          {t("paused.keepPlaying")}
        </Button>
        <Button look="primary" onClick={request ? () => actions.start(request) : actions.restart}>
          {t("buttons.restart")} {request && <small>{gameTitle(t, request)}</small>}
        </Button>
      </div>
    </Panel>
  );
}

export function UnfinishedGamePage({
  saved,
  request,
  fromButton,
}: {
  saved: SavedGame;
  request: GameRequest;
  fromButton?: true;
}): JSX.Element {
  const { actions, t } = useUi();
  return (
    <Panel title={t("unfinishedGame.title")}>
      <p class="centred">{fromButton ? t("unfinishedGame.newGameLine") : t("unfinishedGame.line")}</p>
      <Button look="primary" preselected onClick={() => actions.continueGame(saved)}>
        {t("buttons.continue")} <small>{gameTitle(t, saved.replay.setup.request)}</small>
      </Button>
      <Button look="tile" onClick={() => actions.start(request)}>
        {fromButton ? t("buttons.start") : t("unfinishedGame.playLink")} <small>{gameTitle(t, request)}</small>
      </Button>
    </Panel>
  );
}
