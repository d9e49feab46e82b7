// A level's way to its stars.

import type { JSX } from "preact";
import type { CampaignLevel } from "../../content/campaign/level.ts";
import { pairsIn } from "../../content/campaign/level.ts";
import type { HudView } from "../../model/view.ts";
import { pairPoints, timeBonus } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { Icon } from "../parts/icon.tsx";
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

/** The score with as much of the time bonus as there is of the level behind the player. It runs from 0 to the final score. */
function scoreSoFar({ tally, clock, status }: HudView, pairs: number): number {
  // A win has added the bonus already.
  if (status.outcome === "won") return tally.score;
  return tally.score + Math.floor(timeBonus(clock.leftMs ?? 0) * Math.min(1, tally.pairs / pairs));
}

export function StarBar({ level, game: { hud, info } }: { level: CampaignLevel; game: GameState }): JSX.Element {
  const { t } = useUi();
  if (info.pace === "leisurely") {
    return (
      <b class="leisurely">
        <Icon name="lotus" /> {t("paces.names.leisurely")}
      </b>
    );
  }
  const pairs = pairsIn(level);
  const score = scoreSoFar(hud, pairs);
  // Where any clear passes, the first star stands at the least that a clear can score.
  const stars = [level.stars[0] || pairs * pairPoints(1), level.stars[1], level.stars[2]];
  const onOffer = hud.status.timeOut ? stars.slice(0, 1) : stars;
  const next = onOffer.find((needed) => needed > score);
  return (
    <div class="goal" data-hud="goal" data-value={score} title={t("campaign.scoreWithBonus")}>
      <span>
        <span>
          <b>{score}</b> {next && <small>/ {next}</small>}
        </span>
        <small>{t("campaign.withBonus")}</small>
      </span>
      <div class="track">
        <div
          class="bar"
          role="progressbar"
          aria-label={t("campaign.scoreWithBonus")}
          aria-valuenow={score}
          aria-valuemax={Math.max(score, stars[2])}
        >
          <div style={{ transform: `translate(${percentOf(score, stars) - 100}%)` }} />
        </div>
        {onOffer.map((needed) => (
          <span key={needed} style={{ left: `${percentOf(needed, stars)}%` }}>
            <Star won={score >= needed} />
          </span>
        ))}
      </div>
    </div>
  );
}
