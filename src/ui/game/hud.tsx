// The status area: progress, score, combo and time.
import type { ComponentChildren, JSX } from "preact";
import { milestonesReached } from "../../model/milestones.ts";
import type { HudView } from "../../model/view.ts";
import { clockTime, markedScore } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import { Icon } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";
import { CalloutBanner, FestivalMeter, praise } from "./festival.tsx";
import { Pace } from "./pace.tsx";

/** A rival's values have an attribute of their own, so that `data-hud` always means the first player. */
export function hudValue(seat: number, name: string, value: number): Record<string, string | number> {
  return { [seat === 0 ? "data-hud" : "data-rival-hud"]: name, "data-value": value };
}

function Bar({ part, label }: { part: number; label: string }): JSX.Element {
  return (
    <div class="bar" role="progressbar" aria-label={label} aria-valuenow={Math.floor(part * 100)}>
      <div style={{ transform: `translate(${(Math.min(1, part) - 1) * 100}%)` }} />
    </div>
  );
}

function Progress({ hud }: { hud: HudView }): JSX.Element {
  const { t } = useUi();
  const pairs = hud.status.stagePairs;
  const cleared = pairs - hud.pairsLeft;
  return (
    <div class="meter progress" data-player data-hud="pairs" data-value={hud.pairsLeft}>
      <b>{Math.floor((100 * cleared) / pairs)}%</b>
      <span>{t("hud.pairsLeft", { count: hud.pairsLeft })}</span>
      <Bar part={cleared / pairs} label={t("hud.progress")} />
    </div>
  );
}

type TimeProps = { hud: HudView; concealed?: boolean; rankedMs?: number; children?: ComponentChildren };

/** A concealed clock keeps its place and its `data-value`. A clock that counts up shows `rankedMs`, if there is one. */
export function Time({ hud, concealed, rankedMs, children }: TimeProps): JSX.Element {
  const limitMs = hud.timeLimitMs;
  const { t } = useUi();
  const seconds = Math.ceil((hud.clock.leftMs ?? Infinity) / 1000);
  return (
    <div
      class={`meter time ${hud.clockStands ? "standing" : hud.timeIsLow ? "low" : ""}`}
      style={{ visibility: concealed ? "hidden" : undefined }}
      data-hud="time"
      data-value={seconds}
    >
      <span>
        {hud.clockStands ? (
          <Icon name="hourglass" />
        ) : limitMs === null && rankedMs === undefined ? (
          t("hud.noClock")
        ) : (
          t("hud.time")
        )}
      </span>
      {children}
      <b key={hud.timeIsLow ? seconds : "steady"}>
        {limitMs === null ? clockTime(rankedMs ?? hud.clock.playedMs) : t("units.seconds", { count: seconds })}
      </b>
      <Bar part={limitMs === null ? 1 : Math.min(1, (seconds * 1000) / limitMs)} label={t("hud.time")} />
    </div>
  );
}

export function Combo({ seat, combo: { count, tier } }: { seat: number; combo: HudView["combo"] }): JSX.Element {
  const { t } = useUi();
  return (
    <div class="combo" {...hudValue(seat, "combo", count)} data-tier={tier + milestonesReached(count)}>
      {/* A new key starts the animation again. */}
      <b key={count}>×{count}</b>
      <span>{praise(t, { count, tier })}</span>
      <div class="bar">
        <div id={`combo-gauge-${seat}`} />
      </div>
    </div>
  );
}

export function Hud({ game }: { game: GameState }): JSX.Element {
  const { hud, history, setup, info, callout } = game;
  const { state, t } = useUi();
  const countsUp = info.leaderboard !== null && setup.rules.timeLimitMs === null;
  const rankedMs = countsUp ? hud.clock.playedMs + hud.tally.itemsUsed * setup.rules.itemPenaltyMs : undefined;
  const hiddenByChoice =
    history !== null && !countsUp && hud.timeLimitMs === null && !state.settings.showClockAndOutlook;
  const concealed = hiddenByChoice || info.riddle !== null;
  return (
    <header class="hud">
      <Progress hud={hud} />
      <div class="score" data-hud="score" data-value={hud.tally.score}>
        <span>{t("hud.score")}</span>
        <b>{markedScore(hud.tally)}</b>
      </div>
      <div class="chain">
        {setup.rules.festival !== "none" && <FestivalMeter festival={hud.festival} />}
        <Combo seat={0} combo={hud.combo} />
      </div>
      <Time hud={hud} concealed={concealed} rankedMs={rankedMs}>
        <Pace game={game} />
      </Time>
      {callout && <CalloutBanner callout={callout} />}
    </header>
  );
}
