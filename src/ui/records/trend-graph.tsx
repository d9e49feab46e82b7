// A leaderboard's games over time: the best and the average of each week or, in the first weeks, game by game.
import type { JSX } from "preact";
import type { Leaderboard } from "../../progress/leaderboards.ts";
import type { Trend } from "../../progress/summary.ts";
import { trendWith } from "../../progress/trends.ts";
import { clockTime } from "../../words/figures.ts";
import { useUi } from "../context.ts";

/** Fewer weeks than this make no line worth looking at. */
const LEAST_WEEKS = 3;

/** `across` is its place from left to right, in any unit. A single game has no average. */
type Point = Readonly<{ at: number; across: number; best: number; mean?: number }>;

function pointsOf({ weeks, games }: Trend): Point[] {
  return weeks.length >= LEAST_WEEKS
    ? weeks.map(({ at, best, sum, count }) => ({ at, across: at, best, mean: sum / count }))
    : games.map(({ at, value }, across) => ({ at, across, best: value }));
}

/** Three round values, from the top down, that take in all of `values`. Each is a multiple of `unit`. */
function gridValues(values: readonly number[], unit: number): number[] {
  const low = unit * Math.floor(Math.min(...values) / unit);
  const step = unit * Math.max(1, Math.ceil((Math.max(...values) - low) / 2 / unit));
  return [low + 2 * step, low + step, low];
}

export function TrendGraph({ leaderboard }: { leaderboard: Leaderboard }): JSX.Element {
  const { state, t } = useUi();
  const { summary, waiting } = state.library;
  const points = pointsOf(trendWith(summary.chronicle.trends[leaderboard.id], waiting, leaderboard));
  if (points.length === 0) return <p class="trend empty faint">{t("records.graph.empty")}</p>;
  const timed = leaderboard.rankings[0] === "time";
  const show = (value: number): string => (timed ? clockTime(value) : String(value));
  const [first, last] = [points[0], points[points.length - 1]];
  const weekly = first.mean !== undefined;
  const grid = gridValues(
    points.flatMap(({ best, mean = best }) => [best, mean]),
    timed ? 10_000 : 100,
  );
  const x = ({ across }: Point): number =>
    first === last ? 50 : (100 * (across - first.across)) / (last.across - first.across);
  const y = (value: number): number => (100 * (grid[0] - value)) / (grid[0] - grid[2]);
  const line = (figure: (point: Point) => number): string =>
    `M${points.map((point) => `${x(point)} ${y(figure(point))}`).join("L")}`;
  const bests = line(({ best }) => best);
  const day = (at: number): string =>
    new Date(at).toLocaleDateString(state.language, {
      month: "short",
      day: "numeric",
      ...(weekly && { timeZone: "UTC" }),
    });
  const label = t("records.graph.label", {
    from: show(first.best),
    fromDay: day(first.at),
    to: show(last.best),
    toDay: day(last.at),
  });
  return (
    <figure class="trend">
      <figcaption>
        <h3>{timed ? t("records.graph.times") : t("records.graph.scores")}</h3>
        <small class="bests">{weekly ? t("records.graph.best") : t("records.graph.games")}</small>
        {weekly && <small class="means">{t("records.graph.mean")}</small>}
      </figcaption>
      <div class="values" aria-hidden="true">
        {grid.map((value) => (
          <small key={value}>{show(value)}</small>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <linearGradient id="trend-glow" x2="0" y2="1">
          <stop stop-color="#ff9a3c" stop-opacity="0.35" />
          <stop offset="1" stop-color="#ff9a3c" stop-opacity="0" />
        </linearGradient>
        <path d={`${bests}V100H${x(first)}z`} fill="url(#trend-glow)" />
        <path class="grid-lines" d="M0 0H100M0 50H100M0 100H100" />
        {weekly && <path class="means" d={line(({ mean = 0 }) => mean)} />}
        <path class="bests" d={bests} />
        <path class="bests dots" d={points.map((point) => `M${x(point)} ${y(point.best)}h0.001`).join("")} />
      </svg>
      <div class="dates" aria-hidden="true">
        <small>{day(first.at)}</small>
        {weekly && <small>{day((first.at + last.at) / 2)}</small>}
        {first !== last && <small>{day(last.at)}</small>}
      </div>
    </figure>
  );
}
