// The end of a game: its figures counted up, its places, and what to do next.

import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { linkQuery } from "../../modes/address-text.ts";
import { leaderboardOf } from "../../modes/index.ts";
import { dailyResult, dailyStreak } from "../../progress/daily.ts";
import type { LeaderboardStanding } from "../../progress/standing.ts";
import { standingAmong } from "../../progress/standing.ts";
import { timeBonus } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { markedScore, preciseTime } from "../format.ts";
import { Button } from "../parts/button.tsx";
import { CopyButton } from "../parts/copy-button.tsx";
import { EntryForm } from "../parts/entry-form.tsx";
import { RelaxedSuggestion } from "../parts/next-game.tsx";
import { COUNT_UP_SECONDS, type GameState } from "../state.ts";
import { gameTitle } from "../titles.ts";
import { useRetainedState } from "../use-retained-state.ts";
import { endsCampaign, isLevelResult, LevelOutcome, levelVerdict, nextLevel } from "./level-result.tsx";
import { ResultPanel } from "./result-panel.tsx";

/** When the first figure starts counting up, in seconds after the game's end. The others follow one by one. */
const COUNT_STARTS = 0.6;

function Figures({ result, game }: { result: Result; game: GameState }): JSX.Element {
  const { state, t } = useUi();
  const penalty = (game.hud.tally.itemsUsed * game.setup.rules.itemPenaltyMs) / 1000;
  const bonus = result.won ? timeBonus(game.hud.clock.leftMs ?? 0) : 0;
  const figures = [
    {
      name: t("hud.time"),
      value: result.rankedMs,
      show: preciseTime,
      note: penalty > 0 && t("result.penalty", { seconds: penalty }),
    },
    {
      name: t("hud.score"),
      value: result.score,
      show: (score: number): string => markedScore({ ...result, score }),
      note: bonus > 0 && t("result.bonus", { points: bonus }),
    },
    { name: t("result.bestCombo"), value: result.bestCombo, show: (count: number): string => `×${count}`, note: false },
  ];
  return (
    <dl class="figures">
      {figures.map(({ name, value, show, note }, index) => {
        const start = COUNT_STARTS + index * 0.25;
        const left = Math.min(1, Math.max(0, (COUNT_UP_SECONDS - game.endedSeconds) / (COUNT_UP_SECONDS - start)));
        const counted = state.reducedMotion || !result.won ? value : Math.round(value * (1 - left ** 2));
        return (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b aria-hidden="true">{show(counted)}</b>
              <span class="visually-hidden">{show(value)}</span>
              {note && <small>{note}</small>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Places({ result, standing }: { result: Result; standing: LeaderboardStanding }): JSX.Element {
  const { state, t } = useUi();
  const [declined, setDeclined] = useRetainedState("declined", result.id, false);
  const { places, gapMs, qualifies } = standing;
  const timed = places.some(({ ranking }) => ranking === "time");
  const placeLines = places.map(({ ranking, place }) =>
    place ? t(`result.place.${ranking}`, { place }) : t(`result.unplaced.${ranking}`),
  );
  const unsaved = state.library.unsavedIds.includes(result.id);
  const gap = (Math.abs(gapMs ?? 0) / 1000).toFixed(1);
  return (
    <div class="aside centred">
      <b>{placeLines.join(" · ")}</b>
      {timed && (
        <p>
          {gapMs === null
            ? t("result.firstWin")
            : gapMs < 0
              ? t("result.newBest", { gap })
              : t("result.behind", { gap })}
        </p>
      )}
      {result.name !== null && <p role="status">{unsaved ? t("result.notSaved") : t("result.entered")}</p>}
      {qualifies && result.name === null && !declined && (
        <>
          <p>{t("result.ask")}</p>
          <EntryForm result={result} onDecline={() => setDeclined(true)} />
        </>
      )}
    </div>
  );
}

function DailyShare({ date }: { date: string }): JSX.Element | null {
  const { state, actions, t } = useUi();
  const { highlights, wonDates } = state.library.summary;
  const first = dailyResult(highlights, date);
  if (!first) return null;
  const streak = t("modes.daily.streak", { days: dailyStreak(wonDates, date) });
  const text = t("modes.daily.sharedResult", {
    date,
    time: preciseTime(first.rankedMs),
    score: markedScore(first),
    combo: first.bestCombo,
    streak,
    link: actions.linkTo(linkQuery({ mode: "daily" })),
  });
  return (
    <div class="aside suggestion">
      <b>{streak}</b>
      <CopyButton text={text} label={t("modes.daily.copyResult")} />
    </div>
  );
}

export function SoloResult({ resultId }: { resultId: string }): JSX.Element | null {
  const { state, actions, t } = useUi();
  const { game, library } = state;
  const result = library.lastResult;
  if (!game || result?.id !== resultId) return null;
  const { request } = game.setup;
  const standing = standingAmong(library.summary.highlights, result, leaderboardOf(result));
  const next = nextLevel(library, result);
  const loss = game.hud.clock.leftMs === 0 ? t("result.lost") : t("campaign.runOver");
  const ending = isLevelResult(result) && endsCampaign(result);
  const buttons = (
    <>
      {next && (
        <Button look="primary" onClick={() => actions.showMap({ name: "level", number: next })}>
          {t("campaign.next")}
        </Button>
      )}
      <Button look={next || ending ? "tile" : "primary"} onClick={actions.restart}>
        {t("buttons.restart")}
      </Button>
      {result.challenge && (
        <Button look={ending ? "primary" : "tile"} onClick={actions.showMap}>
          {t("campaign.map")}
        </Button>
      )}
      <Button look="tile" onClick={actions.mainMenu}>
        {t("buttons.mainMenu")}
      </Button>
    </>
  );
  return (
    <ResultPanel
      buttons={buttons}
      title={isLevelResult(result) ? levelVerdict(t, result) : result.won ? t("result.won") : loss}
    >
      <p class="centred faint">
        {gameTitle(t, request)}
        {game.setup.rules.stages.at(0)?.fresh &&
          ` · ${t("campaign.board", { board: game.hud.status.stage + 1, boards: game.setup.rules.stages.length + 1 })}`}
        {!result.won && ` · ${t("hud.pairsLeft", { count: game.hud.pairsLeft })}`}
      </p>
      {isLevelResult(result) && <LevelOutcome result={result} seconds={game.endedSeconds} />}
      <Figures result={result} game={game} />
      {standing && <Places result={result} standing={standing} />}
      {game.info.practice && <p class="centred faint">{t("modes.classic.practiceLine")}</p>}
      {result.date && <DailyShare date={result.date} />}
      <RelaxedSuggestion />
    </ResultPanel>
  );
}
