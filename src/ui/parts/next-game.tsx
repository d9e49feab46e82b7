// What the pause and the result both offer for the next game.
import type { JSX } from "preact";
import { LEVEL_NAMES } from "../../content/modes.ts";
import { useUi } from "../context.ts";
import { Button } from "./button.tsx";

export function LevelChange(): JSX.Element | null {
  const { state, actions, t } = useUi();
  const request = state.game?.setup.request;
  const inCampaign = request?.mode === "challenge" || (request?.mode === "versus" && request.duel !== null);
  if (inCampaign && state.game?.covered)
    return (
      <Button icon="map" onClick={actions.showMap}>
        {t("campaign.map")}
      </Button>
    );
  if (request?.mode !== "classic") return null;
  return (
    <fieldset class="level-change">
      <legend>{t("paused.changeLevel")}</legend>
      <div class="row">
        {LEVEL_NAMES.filter((level) => level !== request.level).map((level) => (
          <Button
            key={level}
            onClick={() => actions.start({ mode: "classic", level, seed: actions.freshSeed(), practice: false })}
          >
            {t(`difficulties.${level}`)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function RelaxedSuggestion(): JSX.Element | null {
  const { state, actions, t } = useUi();
  if (!state.game?.suggestRelaxed || state.settings.relaxed) return null;
  return (
    <div class="aside suggestion">
      <p>{t("paused.suggestion")}</p>
      <Button onClick={() => actions.changeSettings({ relaxed: true })}>{t("paused.turnOn")}</Button>
    </div>
  );
}
