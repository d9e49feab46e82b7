// The choice of mode: a card for each, built from its descriptor. Start plays the last mode again.

import type { JSX } from "preact";
import { DIFFICULTIES } from "../../model/game.ts";
import { MODES, modeNamed } from "../../modes/index.ts";
import type { Badge } from "../../modes/mode.ts";
import { useUi } from "../context.ts";
import { startMode } from "../new-game.ts";
import { Button } from "../parts/button.tsx";
import { Icon, PathIcon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { modeTitle } from "../titles.ts";
import type { Translate } from "../translate.ts";

type CardProps = { icon: JSX.Element; name: string; line: string; tag?: string; last?: boolean; onClick(): void };

function CardButton({ icon, name, line, tag, last, onClick }: CardProps): JSX.Element {
  return (
    <button type="button" class="card" aria-current={last} onClick={onClick}>
      {icon}
      <b>
        {name} {tag && <span class="tag">{tag}</span>}
      </b>
      <span>{line}</span>
    </button>
  );
}

function badgeText(t: Translate, { level, done, streak }: Badge): string {
  const parts = [
    level && t("campaign.level", { number: level }),
    done && "✓",
    streak && t("modes.daily.streak", { days: streak }),
  ];
  return parts.filter(Boolean).join(" ");
}

function ModeCard({ mode }: { mode: (typeof MODES)[number] }): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const { icon, setupPage, difficulties, badge } = mode.card;
  const [name, line] = [t(`modes.${mode.name}.name`), t(`modes.${mode.name}.line`)];
  const last = mode.name === state.settings.lastMode;
  if (!difficulties) {
    return (
      <CardButton
        icon={<PathIcon path={icon} />}
        name={name}
        line={line}
        tag={badge && badgeText(t, badge(state.library.summary, state.today))}
        last={last}
        onClick={() => (setupPage ? actions.open(setupPage) : startMode(ui, mode.name))}
      />
    );
  }
  return (
    <section class="card classic" aria-label={name}>
      <PathIcon path={icon} />
      <b>{name}</b>
      <span>{line}</span>
      <div class="row">
        {DIFFICULTIES.map((lastLevel) => (
          <button
            key={lastLevel}
            type="button"
            class="button tile"
            aria-current={last && lastLevel === state.settings.lastLevel}
            onClick={() => startMode(ui, mode.name, { lastLevel })}
          >
            {t(`difficulties.${lastLevel}`)}{" "}
            <small>{t("modes.classic.faces", { count: difficulties[lastLevel].kinds })}</small>
          </button>
        ))}
      </div>
    </section>
  );
}

export function ModesPage(): JSX.Element {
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
    <Panel title={t("modeList.title")} size="medium" foot={startButton}>
      {state.library.unfinished && <p class="centred faint">{t("modeList.replaces")}</p>}
      <div class="cards">
        {MODES.map((mode) => (
          <ModeCard key={mode.name} mode={mode} />
        ))}
        <CardButton
          icon={<Icon name="brush" />}
          name={t("editor.title")}
          line={t("editor.line")}
          onClick={() => actions.open({ name: "editor" })}
        />
      </div>
    </Panel>
  );
}
