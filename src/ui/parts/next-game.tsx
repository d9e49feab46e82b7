// What the pause and the result offer for the next game.

import type { JSX } from "preact";
import { DIFFICULTIES } from "../../model/game.ts";
import { useUi } from "../context.ts";
import { startMode } from "../new-game.ts";
import { Button } from "./button.tsx";

export function LevelChange(): JSX.Element | null {
  const ui = useUi();
  const { state, actions, t } = ui;
  if (!state.game) return null;
  const { modeName, difficulty, level, duel, riddle } = state.game.info;
  if (level || duel)
    return (
      <Button icon="map" onClick={actions.showMap}>
        {t("campaign.map")}
      </Button>
    );
  if (state.game.info.fromEditor)
    return (
      <Button icon="brush" onClick={actions.backToEditor}>
        {t("editor.back")}
      </Button>
    );
  if (riddle) return <Button onClick={() => actions.open({ name: "riddles" })}>{t("riddles.all")}</Button>;
  if (!difficulty) return null;
  return (
    <fieldset class="level-change">
      <legend>{t("paused.changeLevel")}</legend>
      <div class="row">
        {DIFFICULTIES.filter((other) => other !== difficulty).map((lastLevel) => (
          <Button key={lastLevel} onClick={() => startMode(ui, modeName, { lastLevel })}>
            {t(`difficulties.${lastLevel}`)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function RelaxedSuggestion(): JSX.Element | null {
  const { state, actions, t } = useUi();
  if (!state.game?.suggestRelaxed || state.game.hud.combo.relaxed || state.settings.relaxed) return null;
  return (
    <div class="aside suggestion">
      <p>{t("paused.suggestion")}</p>
      <Button onClick={() => actions.changeSettings({ relaxed: true })}>{t("paused.turnOn")}</Button>
    </div>
  );
}
