// A player's rank from quick matches.
import type { JSX } from "preact";
import { RATING_RANKS, ratingRankOf, type ShownRating } from "../../model/rating.ts";
import { useUi } from "../context.ts";
import "./rating.css";

function Emblem({ rank, label }: { rank: number; label: string }): JSX.Element {
  const address = new URL(`../../../assets/ratings/${RATING_RANKS[rank].name}.svg`, import.meta.url).href;
  return <img src={address} alt={label} title={label} draggable={false} />;
}

/** Beside a name in a room. Where space is short, the emblem alone names the rank. */
export function RatingTag({ rating, short }: { rating: ShownRating; short?: boolean }): JSX.Element {
  const { t } = useUi();
  const rank = ratingRankOf(rating.points);
  const name = t(`rating.ranks.${RATING_RANKS[rank].name}`);
  const { change } = rating;
  return (
    <span class="rating-tag" data-rating={rating.points}>
      <Emblem rank={rank} label={short ? name : ""} />
      {!short && name}
      {short && change !== null && change !== 0 && (
        <span class={change < 0 ? "fell" : "rose"}>{change < 0 ? `−${-change}` : `+${change}`}</span>
      )}
    </span>
  );
}

/** `points` is null for a player who has not been rated. */
export function RatingCard({ points }: { points: number | null }): JSX.Element {
  const { t } = useUi();
  const rank = ratingRankOf(points ?? 0);
  const { name, from } = RATING_RANKS[rank];
  const next = RATING_RANKS.at(rank + 1);
  const toNext =
    next && t("rating.toNext", { points: next.from - (points ?? 0), rank: t(`rating.ranks.${next.name}`) });
  return (
    <div class="rating-card">
      <Emblem rank={rank} label="" />
      <b>
        {t(`rating.ranks.${name}`)} {points !== null && <small>{t("rating.points", { points })}</small>}
      </b>
      <i style={{ "--filled": next ? ((points ?? 0) - from) / (next.from - from) : 1 }} />
      <small>{points === null ? t("rating.none") : (toNext ?? t("rating.top"))}</small>
    </div>
  );
}
