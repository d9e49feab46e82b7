// The choice of mode. Start plays the last one again.
import type { JSX } from "preact";
import { currentLevel } from "../../content/campaign/progress.ts";
import { LEVEL_NAMES, LEVELS } from "../../content/modes.ts";
import { readPlan } from "../../content/plans.ts";
import { dailyResult, dailyStreak } from "../../content/standings.ts";
import { chosenMatch } from "../../content/versus.ts";
import type { Level, ModeName } from "../../model/game.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { tryRead } from "../try-read.ts";

type CardProps = { icon: IconName; name: string; line: string; tag?: string; last?: boolean; onClick(): void };

function Card({ icon, name, line, tag, last, onClick }: CardProps): JSX.Element {
  return (
    <button type="button" class="card" aria-current={last} onClick={onClick}>
      <Icon name={icon} />
      <b>
        {name} {tag && <span class="tag">{tag}</span>}
      </b>
      <span>{line}</span>
    </button>
  );
}

export function ModesPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { settings, library, today } = state;
  const { lastMode, lastLevel } = settings;
  const reached = currentLevel(library.campaign);

  function play(mode: ModeName, level: Level = lastLevel): void {
    const seed = actions.freshSeed();
    if (mode === "classic") actions.start({ mode, level, seed, practice: false });
    else if (mode === "marathon") actions.start({ mode, seed });
    else if (mode === "challenge") actions.start({ mode, number: reached, seed });
    else if (mode === "versus") actions.start(chosenMatch(settings.versus, seed));
    else if (mode === "daily") actions.start({ mode, date: today });
    else {
      const plan = tryRead(() => readPlan(settings[mode], seed)).value;
      if (plan) actions.start({ mode, plan, seed });
      else actions.open({ name: "custom", mode });
    }
  }

  const streak = dailyStreak(library.results, today);
  const dailyTag = [dailyResult(library.results, today) && "✓", streak > 0 && t("modes.daily.streak", { days: streak })]
    .filter(Boolean)
    .join(" ");
  const card = (mode: ModeName): Pick<CardProps, "name" | "line" | "last"> => ({
    name: t(`modes.${mode}.name`),
    line: t(`modes.${mode}.line`),
    last: mode === lastMode,
  });

  const startButton = (
    <Button look="primary" preselected onClick={() => play(lastMode)}>
      {t("buttons.start")}{" "}
      <small>
        {lastMode === "classic"
          ? `${t("modes.classic.name")} · ${t(`difficulties.${lastLevel}`)}`
          : t(`modes.${lastMode}.name`)}
      </small>
    </Button>
  );

  return (
    <Panel title={t("modeList.title")} size="medium" foot={startButton}>
      {library.unfinished && <p class="centred faint">{t("modeList.replaces")}</p>}
      <div class="cards">
        <section class="card classic" aria-label={t("modes.classic.name")}>
          <Icon name="tiles" />
          <b>{t("modes.classic.name")}</b>
          <span>{t("modes.classic.line")}</span>
          <div class="row">
            {LEVEL_NAMES.map((level) => (
              <button
                key={level}
                type="button"
                class="button tile"
                aria-current={lastMode === "classic" && level === lastLevel}
                onClick={() => play("classic", level)}
              >
                {t(`difficulties.${level}`)} <small>{t("modes.classic.faces", { count: LEVELS[level].kinds })}</small>
              </button>
            ))}
          </div>
        </section>
        <Card
          icon="map"
          {...card("challenge")}
          tag={reached > 1 ? t("campaign.level", { number: reached }) : ""}
          onClick={() => actions.open({ name: "map" })}
        />
        <Card icon="people" {...card("versus")} onClick={() => actions.open({ name: "versus" })} />
        <Card icon="flag" {...card("marathon")} onClick={() => play("marathon")} />
        <Card icon="sun" {...card("daily")} tag={dailyTag} onClick={() => play("daily")} />
        <Card icon="lotus" {...card("zen")} onClick={() => actions.open({ name: "custom", mode: "zen" })} />
        <Card icon="sliders" {...card("custom")} onClick={() => actions.open({ name: "custom", mode: "custom" })} />
        <Card
          icon="brush"
          name={t("editor.title")}
          line={t("editor.line")}
          onClick={() => actions.open({ name: "editor" })}
        />
      </div>
    </Panel>
  );
}
