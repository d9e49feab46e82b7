// A level before it is played: its idea, its shape, the choice of pace, and what passes at that pace.

import type { JSX } from "preact";
import { CAMPAIGN } from "../../content/campaign/index.ts";
import type { CampaignLevel } from "../../content/campaign/level.ts";
import { LEVEL_PACES } from "../../model/game.ts";
import { levelRequest } from "../../modes/descriptors/challenge.ts";
import { levelGoals } from "../../modes/level-goals.ts";
import { keepsFailing } from "../../progress/campaign.ts";
import { levelTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { GoalSummary } from "../goals/goal-summary.tsx";
import { Button } from "../parts/button.tsx";
import { Choices } from "../parts/choices.tsx";
import { Panel } from "../parts/panel.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { Stars } from "../parts/stars.tsx";
import "./level-card.css";

function StandardTerms({ level: { stars, time } }: { level: CampaignLevel }): JSX.Element {
  const { t } = useUi();
  const [target] = stars;
  return (
    <>
      <b>
        {t("units.seconds", { count: time })} ·{" "}
        {target > 0 ? t("campaign.target", { score: target }) : t("campaign.anyClear")}
      </b>
      <p class="faint">{target > 0 ? t("campaign.targetLine") : t("campaign.anyClearLine")}</p>
      <ul class="star-scores">
        {stars.map((score, index) => (
          <li key={score}>
            <Stars count={index + 1} /> {score || t("campaign.clear")}
          </li>
        ))}
      </ul>
    </>
  );
}

function LeisurelyTerms(): JSX.Element {
  const { t } = useUi();
  return (
    <>
      <b>{t("paces.noClock")}</b>
      <p class="faint">{t("paces.leisurelyLine")}</p>
      <ul class="star-scores">
        <li>
          <Stars count={1} /> {t("campaign.clear")}
        </li>
      </ul>
    </>
  );
}

export function LevelPage({ number }: { number: number }): JSX.Element {
  const { state, actions, t } = useUi();
  const { campaign, summary } = state.library;
  const level = CAMPAIGN[number - 1];
  const { best } = campaign[number - 1];
  const { pace } = state.settings;
  const facts = [
    levelTitle(t, level),
    level.shift && t(`shifts.${level.shift}`),
    best > 0 && t("campaign.best", { score: best }),
  ];
  const start = (
    <Button look="primary" preselected onClick={() => actions.start(levelRequest(number, actions.freshSeed(), pace))}>
      {t("buttons.start")}
    </Button>
  );
  return (
    <Panel class="level-card" title={t(`campaign.levels.${level.number}.name`)} foot={start}>
      <p class="centred faint">{facts.filter(Boolean).join(" · ")}</p>
      <ShapePicture rows={level.map} />
      <GoalSummary goals={levelGoals(level)} />
      <p class="centred">{t(`campaign.levels.${number}.idea`)}</p>
      <Choices
        legend={t("paces.legend")}
        options={LEVEL_PACES}
        value={pace}
        show={(option) => t(`paces.names.${option}`)}
        onChoose={(option) => actions.changeSettings({ pace: option })}
      />
      {keepsFailing(number, summary.highlights) && <p class="centred advice">{t("paces.suggestion")}</p>}
      <div class="aside centred terms">
        {pace === "standard" ? <StandardTerms level={level} /> : <LeisurelyTerms />}
      </div>
    </Panel>
  );
}
