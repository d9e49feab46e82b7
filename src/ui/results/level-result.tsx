// What a finished level adds to the result: its stars, a hidden level, or the ending.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Result } from "../../model/records.ts";
import { campaignProgress, LAST_LEVEL, levelAfter } from "../../progress/campaign.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { Stars } from "../parts/stars.tsx";
import { Totals } from "../parts/totals.tsx";
import type { Library } from "../state.ts";
import type { Translate } from "../translate.ts";

type LevelResult = Result & { challenge: NonNullable<Result["challenge"]> };

/** In seconds after the end. */
const FIRST_STAR_AT = 1.7;
const STAR_INTERVAL = 0.35;
const REVEAL_AT = 3;

export const isLevelResult = (result: Result): result is LevelResult => result.challenge !== null;

export const endsCampaign = ({ won, challenge }: LevelResult): boolean => won && challenge.number === LAST_LEVEL;

export function levelVerdict(t: Translate, result: LevelResult): string {
  if (!result.won) return t("result.lost");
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
  const missing = (campaign[number - 1].level.stars.at(stars) ?? 0) - result.score;
  return (
    <>
      <div class="level-stars centred" data-grade={result.won ? 1 + stars : undefined}>
        <Stars count={stars} shown={state.reducedMotion ? stars : starsShown} />
        {result.won && missing > 0 && (
          <p>
            {stars === 0 ? t("campaign.shortBy", { points: missing }) : t("campaign.nextStar", { points: missing })}
          </p>
        )}
      </div>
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

/** The level after this one, if it is open. */
export function nextLevel({ campaign }: Library, { challenge }: Result): number | null {
  const next = challenge && levelAfter(challenge.number);
  return next && campaign[next - 1].open ? next : null;
}
