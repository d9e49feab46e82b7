// A level before it is played: its idea, its shape and its target.

import type { JSX } from "preact";
import { levelRequest } from "../../modes/descriptors/challenge.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Panel } from "../parts/panel.tsx";
import { ShapePicture } from "../parts/shape-picture.tsx";
import { Stars } from "../parts/stars.tsx";
import { levelTitle } from "../titles.ts";
import "./level-card.css";

export function LevelPage({ number }: { number: number }): JSX.Element {
  const { state, actions, t } = useUi();
  const { level, best } = state.library.campaign[number - 1];
  const facts = [
    levelTitle(t, level),
    t("units.seconds", { count: level.time }),
    level.shift && t(`shifts.${level.shift}`),
    best > 0 && t("campaign.best", { score: best }),
  ];
  const start = (
    <Button look="primary" preselected onClick={() => actions.start(levelRequest(number, actions.freshSeed()))}>
      {t("buttons.start")}
    </Button>
  );
  return (
    <Panel title={t(`campaign.levels.${level.number}.name`)} foot={start}>
      <p class="centred faint">{facts.filter(Boolean).join(" · ")}</p>
      <ShapePicture rows={level.map} />
      <p class="centred">{t(`campaign.levels.${number}.idea`)}</p>
      <div class="aside centred">
        <b>{t("campaign.target", { score: level.stars[0] })}</b>
        <p class="faint">{t("campaign.targetLine")}</p>
        <ul class="star-scores">
          {level.stars.map((score, index) => (
            <li key={score}>
              <Stars count={index + 1} /> {score}
            </li>
          ))}
        </ul>
      </div>
    </Panel>
  );
}
