// The pause dialog, and the two dialogs that ask before an unfinished game is given up.
import type { JSX } from "preact";
import type { GameRequest } from "../../model/game.ts";
import type { SavedGame } from "../../model/records.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { LevelChange, RelaxedSuggestion } from "../parts/next-game.tsx";
import { Panel } from "../parts/panel.tsx";
import { gameTitle } from "../titles.ts";

export function PausePage(): JSX.Element {
  const { actions, t } = useUi();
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
        <Button look="tile" onClick={actions.restart}>
          {t("buttons.restart")}
        </Button>
        <Button look="tile" onClick={actions.mainMenu}>
          {t("buttons.mainMenu")}
        </Button>
      </div>
      <LevelChange />
      <RelaxedSuggestion />
    </Panel>
  );
}

export function ConfirmRestartPage(): JSX.Element {
  const { actions, t } = useUi();
  return (
    <Panel title={t("paused.restartTitle")} noBack>
      <div class="pairs">
        <Button look="tile" preselected onClick={actions.back}>
          {t("paused.keepPlaying")}
        </Button>
        <Button look="primary" onClick={actions.restart}>
          {t("buttons.restart")}
        </Button>
      </div>
    </Panel>
  );
}

export function UnfinishedGamePage({ saved, request }: { saved: SavedGame; request: GameRequest }): JSX.Element {
  const { actions, t } = useUi();
  return (
    <Panel title={t("unfinishedGame.title")}>
      <p class="centred">{t("unfinishedGame.line")}</p>
      <Button look="primary" preselected onClick={() => actions.continueGame(saved)}>
        {t("buttons.continue")} <small>{gameTitle(t, saved.replay.setup.request)}</small>
      </Button>
      <Button look="tile" onClick={() => actions.start(request)}>
        {t("unfinishedGame.playLink")} <small>{gameTitle(t, request)}</small>
      </Button>
    </Panel>
  );
}
