// A game's course: the pairs linked over time, with its chains below and its Festivals behind.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Result } from "../../model/records.ts";
import type { TimelineEntry } from "../../model/snapshot.ts";
import { timeAtPair } from "../../progress/splits.ts";
import { decimalText } from "../../words/figures.ts";
import { useUi } from "../context.ts";

/** The picture's own units. It is stretched to the panel's width. */
const [WIDTH, HEIGHT] = [1000, 100];
/** The longest chain reaches this part of the height. */
const CHAIN_HEIGHT = 0.55;

/** `best` is the player's best game apart from this one. */
type Props = { timeline: readonly TimelineEntry[]; playedMs: number; best: Result | undefined };

type Paths = Record<"pairs" | "chains" | "festivals" | "best", string>;

function pathsOf({ timeline, playedMs, best }: Props): Paths {
  const longest = timeline.reduce((most, { hits }) => Math.max(most, hits), 2);
  const x = (ms: number): string => ((WIDTH * ms) / playedMs).toFixed(1);
  const y = (part: number): string => (HEIGHT * (1 - part)).toFixed(1);
  const paths = { pairs: `M0 ${HEIGHT}`, chains: "", festivals: "", best: `M0 ${HEIGHT}` };
  for (const [index, { ms, hits, festive }] of timeline.entries()) {
    const from = x(timeline[index - 1]?.ms ?? 0);
    const height = y((index + 1) / timeline.length);
    paths.pairs += `L${x(ms)} ${height}`;
    if (best) paths.best += `L${x(timeAtPair(best, index + 1))} ${height}`;
    if (hits > 1) paths.chains += `M${from} ${HEIGHT}V${y((CHAIN_HEIGHT * hits) / longest)}H${x(ms)}V${HEIGHT}z`;
    if (festive) paths.festivals += `M${from} 0H${x(ms)}V${HEIGHT}H${from}z`;
  }
  return paths;
}

export function PaceGraph(props: Props): JSX.Element {
  const { state, t } = useUi();
  const { timeline, playedMs, best } = props;
  // The finale renders the result in every frame.
  const paths = useMemo(() => pathsOf(props), [timeline, playedMs, best]);
  const seconds = decimalText(state.language, playedMs / 1000 / timeline.length);
  const shown = (["festivals", "chains", "best", "pairs"] as const).filter((name) => /[HL]/.test(paths[name]));
  return (
    <figure class="pace-graph">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("result.graph.title")}
      >
        {shown.map((name) => (
          <path key={name} class={name} d={paths[name]} />
        ))}
      </svg>
      <figcaption>
        {[...shown].reverse().map((name) => (
          <span key={name} class={name}>
            {t(`result.graph.keys.${name}`)}
          </span>
        ))}
        <b>{t("result.graph.pace", { seconds })}</b>
      </figcaption>
    </figure>
  );
}
