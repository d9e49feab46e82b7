// The choice of mode: large cards for the modes that have a picture, and the rest under them. Start plays the last again.

import type { JSX } from "preact";
import { MODES, modeNamed } from "../../modes/index.ts";
import { modeTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { startMode } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { CardButton, ModeCard } from "./cards.tsx";
import "./start.css";

const LARGE = MODES.filter(({ card }) => !card.icon);
const SMALL = MODES.filter(({ card }) => card.icon);

export function StartPage(): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { lastMode, lastLevel } = state.settings;
  const startButton = (
    <Button look="primary" preselected onClick={() => startMode(ui, lastMode)}>
      {t("buttons.start")}{" "}
      <small>
        {modeTitle(t, lastMode)}
        {modeNamed(lastMode).card.difficulties && ` · ${t(`difficulties.${lastLevel}`)}`}
      </small>
    </Button>
  );

  return (
    <Panel title={t("modeList.title")} size="full" class="start" foot={startButton}>
      {state.library.unfinished && <p class="centred faint">{t("modeList.replaces")}</p>}
      <ul class="large-cards">
        {LARGE.map((mode) => (
          <ModeCard key={mode.name} mode={mode} />
        ))}
      </ul>
      <ul class="small-cards">
        <li>
          <CardButton
            picture={<Icon name="people" />}
            name={t("online.play")}
            line={t("modeList.online")}
            onClick={() => actions.open({ name: "online" })}
          />
        </li>
        {SMALL.map((mode) => (
          <ModeCard key={mode.name} mode={mode} />
        ))}
        <li>
          <CardButton
            picture={<Icon name="brush" />}
            name={t("editor.title")}
            line={t("editor.line")}
            onClick={() => actions.open({ name: "editor" })}
          />
        </li>
      </ul>
    </Panel>
  );
}
