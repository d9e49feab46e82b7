// The strips for what only some games have: a target score, stages, lives, sliding tiles and a lesson.

import type { JSX } from "preact";
import type { CampaignLevel } from "../../content/campaign/level.ts";
import { timeBonus } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { Icon } from "../parts/icon.tsx";
import { ShiftIcon } from "../parts/shift-icon.tsx";
import { Star } from "../parts/stars.tsx";
import type { GameState } from "../state.ts";

/** Where 0 and the three stars lie on the bar, in per cent. The places are fixed, so that close scores can't make stars overlap. */
const STOPS = [0, 40, 66, 92];

function percentOf(score: number, stars: readonly number[]): number {
  const scores = [0, ...stars];
  const segment = Math.min(stars.length - 1, stars.filter((needed) => score >= needed).length);
  const along = (score - scores[segment]) / (scores[segment + 1] - scores[segment]);
  return Math.min(100, STOPS[segment] + along * (STOPS[segment + 1] - STOPS[segment]));
}

function Goal({ level: { stars }, game: { hud } }: { level: CampaignLevel; game: GameState }): JSX.Element {
  const { t } = useUi();
  // A win has added the bonus already.
  const scoreWithBonus = hud.tally.score + (hud.status.outcome === "won" ? 0 : timeBonus(hud.clock.leftMs ?? 0));
  const percent = (score: number): number => percentOf(score, stars);
  return (
    <div class="goal" data-hud="goal" data-value={scoreWithBonus} title={t("campaign.scoreWithBonus")}>
      <span>
        <span>
          <b>{scoreWithBonus}</b> <small title={t("campaign.target", { score: stars[0] })}>/ {stars[0]}</small>
        </span>
        <small>{t("campaign.withBonus")}</small>
      </span>
      <div class="track">
        <div
          class="bar"
          role="progressbar"
          aria-label={t("campaign.scoreWithBonus")}
          aria-valuenow={scoreWithBonus}
          aria-valuemax={Math.max(scoreWithBonus, stars[2])}
        >
          <div style={{ transform: `translate(${percent(scoreWithBonus) - 100}%)` }} />
        </div>
        {stars.map((score) => (
          <span key={score} style={{ left: `${percent(score)}%` }}>
            <Star won={scoreWithBonus >= score} />
          </span>
        ))}
      </div>
    </div>
  );
}

export function FactsStrip({ game }: { game: GameState }): JSX.Element | null {
  const { t } = useUi();
  const { hud, setup, camera } = game;
  const { rules } = setup;
  const { level } = game.info;
  const { lives, stage } = hud.status;
  if (!level && hud.shift === "none" && rules.stages.length === 0) return null;
  const stages = rules.stages.length + 1;
  const stageName = rules.winsAtTimeOut
    ? t("hud.boardNumber", { board: stage + 1 })
    : rules.stages.at(0)?.fresh
      ? t("campaign.board", { board: stage + 1, boards: stages })
      : t("campaign.wave", { wave: stage + 1, waves: stages });
  return (
    <div class={level ? "strip facts with-goal" : "strip facts"}>
      {level && <Goal level={level} game={game} />}
      {rules.stages.length > 0 && (
        <b data-hud="stage" data-value={stage + 1}>
          {stageName}
        </b>
      )}
      {lives !== null && (
        <b
          class="lives"
          key={lives}
          role="img"
          aria-label={t("campaign.lives", { count: lives })}
          data-hud="lives"
          data-value={lives}
        >
          <Icon name="heart" /> {lives}
        </b>
      )}
      {hud.shift !== "none" && (
        <span class="tag shift" role="img" aria-label={t(`shifts.${hud.shift}`)} title={t(`shifts.${hud.shift}`)}>
          <ShiftIcon shift={hud.shift} turned={camera?.turned} />
        </span>
      )}
      {hud.reward && (
        <span
          class="reward"
          role="img"
          aria-label={t("campaign.reward", { item: t(`items.${hud.reward.item}`), hits: hud.reward.hits })}
          title={t("campaign.reward", { item: t(`items.${hud.reward.item}`), hits: hud.reward.hits })}
          style={{ "--left": hud.reward.hits }}
        >
          <Icon name={hud.reward.item} />
        </span>
      )}
    </div>
  );
}

export function LessonStrip({ lesson: { name, step } }: { lesson: NonNullable<GameState["lesson"]> }): JSX.Element {
  return (
    <div class="strip lesson" role="note" aria-live="polite">
      <p key={step}>{useUi().t(`lessons.${name}.${step}`)}</p>
    </div>
  );
}
