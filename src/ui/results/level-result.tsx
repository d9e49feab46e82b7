// What a finished level adds to the result: its stars, a hidden level, or the ending.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Result } from "../../model/records.ts";
import type { HudView } from "../../model/view.ts";
import { campaignLevel } from "../../modes/campaign-level.ts";
import { levelRequest } from "../../modes/descriptors/challenge.ts";
import { campaignProgress, currentLevel, keepsFailing, LAST_LEVEL, levelAfter } from "../../progress/campaign.ts";
import type { Translate } from "../../words/translate.ts";
import { type Ui, useUi } from "../context.ts";
import { missedGoal } from "../goals/goal-shortfall.tsx";
import { Button } from "../parts/button.tsx";
import { Stars } from "../parts/stars.tsx";
import { Totals } from "../parts/totals.tsx";
import type { Step } from "./result-panel.tsx";

type LevelResult = Result & { challenge: NonNullable<Result["challenge"]> };

/** In seconds after the end. */
const FIRST_STAR_AT = 1.7;
const STAR_INTERVAL = 0.35;
const REVEAL_AT = 3;

export const isLevelResult = (result: Result): result is LevelResult => result.challenge !== null;

const endsCampaign = ({ challenge }: LevelResult): boolean => challenge.stars > 0 && challenge.number === LAST_LEVEL;

export function levelVerdict(t: Translate, result: LevelResult, hud: HudView): string {
  if (!result.won) return hud.clock.leftMs === 0 ? t("result.lost") : (missedGoal(t, hud) ?? t("result.over"));
  return endsCampaign(result)
    ? t("campaign.ending")
    : result.challenge.stars > 0
      ? t("campaign.passed")
      : t("campaign.short");
}

function Ending(): JSX.Element {
  const { state, t } = useUi();
  const { campaign, summary } = state.library;
  const hidden = campaign.filter(({ level }) => level.hidden);
  return (
    <div class="aside centred ending">
      <div class="lanterns" aria-hidden="true">
        {[...t("campaign.endingLanterns")].map((letter, place) => (
          <span key={place} class="lantern">
            <b>{letter}</b>
          </span>
        ))}
      </div>
      <b>{t("campaign.endingLine")}</b>
      <Totals
        figures={[
          [t("campaign.totals.stars"), `${campaign.reduce((sum, { stars }) => sum + stars, 0)}/${campaign.length * 3}`],
          [t("campaign.totals.hidden"), `${hidden.filter(({ stars }) => stars > 0).length}/${hidden.length}`],
          [t("campaign.totals.score"), campaign.reduce((sum, { best }) => sum + best, 0)],
          [t("records.totals.playedMs"), Math.round(summary.totals.campaignMs / 60_000)],
        ]}
      />
    </div>
  );
}

/** What it would take to earn one star more. */
function NextStar({ result: { challenge, score, timeOut } }: { result: LevelResult }): JSX.Element | null {
  const { state, t } = useUi();
  const { number, stars } = challenge;
  if (state.game?.info.pace === "leisurely") return <p>{t("paces.moreStars")}</p>;
  if (timeOut && stars > 0) return <p>{t("overtime.moreStars")}</p>;
  const points = (campaignLevel(number).stars.at(stars) ?? 0) - score;
  if (points <= 0) return null;
  return <p>{stars === 0 ? t("campaign.shortBy", { points }) : t("campaign.nextStar", { points })}</p>;
}

function LeisureSuggestion({ number }: { number: number }): JSX.Element | null {
  const { state, actions, t } = useUi();
  if (state.game?.info.pace === "leisurely" || !keepsFailing(number, state.library.summary.highlights)) return null;
  return (
    <div class="aside suggestion">
      <p>{t("paces.suggestion")}</p>
      <Button icon="lotus" onClick={() => actions.start(levelRequest(number, actions.freshSeed(), "leisurely"))}>
        {t("paces.playAtLeisure")}
      </Button>
    </div>
  );
}

export function LevelOutcome({ result, seconds }: { result: LevelResult; seconds: number }): JSX.Element {
  const { state, actions, t } = useUi();
  const { campaign, duels, summary } = state.library;
  const { number, stars } = result.challenge;
  const before = campaignProgress(summary.highlights.filter(({ id }) => id !== result.id));
  const revealed = campaign.find(({ level, open }, index) => level.hidden && open && !before[index].open)?.level;
  const challenger = duels.find(({ duel, open, won }) => duel.after === number && open && !won)?.duel;
  const starsShown = Math.min(stars, Math.max(0, Math.floor((seconds - FIRST_STAR_AT) / STAR_INTERVAL) + 1));
  const fanfare = seconds >= REVEAL_AT && (revealed !== undefined || endsCampaign(result));
  useLayoutEffect(() => void (starsShown > 0 && actions.cue("star")), [starsShown]);
  useLayoutEffect(() => void (fanfare && actions.cue("reveal")), [fanfare]);
  const fork = campaign.find(
    ({ level, open }, index) => level.side?.after === number && open && !before[index].open,
  )?.level;
  return (
    <>
      <div class="level-stars centred" data-grade={result.won ? 1 + stars : undefined}>
        <Stars count={stars} shown={state.reducedMotion ? stars : starsShown} />
        {result.won && <NextStar result={result} />}
      </div>
      <LeisureSuggestion number={number} />
      {fork && !campaignLevel(number).side && (
        <div class="aside suggestion">
          <b>{t("campaign.pathOpens")}</b>
          <Button icon="map" onClick={() => actions.showMap({ name: "level", number: fork.number })}>
            {t(`campaign.levels.${fork.number}.name`)}
          </Button>
        </div>
      )}
      {revealed && (
        <div class="aside suggestion reveal">
          <b>{t("campaign.revealed")}</b>
          <Button icon="lotus" onClick={() => actions.showMap({ name: "level", number: revealed.number })}>
            {t(`campaign.levels.${revealed.number}.name`)}
          </Button>
        </div>
      )}
      {challenger && (
        <div class="aside suggestion">
          <b>{t("versus.rivalWaits")}</b>
          <Button icon="swords" onClick={() => actions.showMap({ name: "duel", number: challenger.number })}>
            {t(`campaign.rivals.${challenger.number}`)}
          </Button>
        </div>
      )}
      {endsCampaign(result) && <Ending />}
    </>
  );
}

/** A passed level leads straight into the next. Where its path ends, that is the next one of the main road. */
export function stepAfterLevel({ state, actions, t }: Ui, result: LevelResult): Step | null {
  const { campaign } = state.library;
  const { number, stars } = result.challenge;
  if (stars === 0) return null;
  const next = levelAfter(number) ?? currentLevel(campaign);
  const roadIsDone = levelAfter(number) === undefined && campaign[next - 1].stars > 0;
  if (roadIsDone || !campaign[next - 1].open) return { name: t("campaign.map"), run: actions.showMap };
  return {
    name: t("campaign.next"),
    note: t(`campaign.levels.${next}.name`),
    run: () => actions.start(levelRequest(next, actions.freshSeed(), state.settings.pace)),
  };
}
