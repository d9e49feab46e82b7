// The end of a game: its seals, figures and places, and what to do next.

import type { JSX } from "preact";
import type { Result } from "../../model/records.ts";
import { leaderboardOf } from "../../modes/index.ts";
import { bestGame, personalBests } from "../../progress/bests.ts";
import type { LeaderboardStanding } from "../../progress/standing.ts";
import { standingAmong } from "../../progress/standing.ts";
import { decimalText } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import type { Translate } from "../../words/translate.ts";
import { PostBox } from "../community/post-box.tsx";
import { useUi } from "../context.ts";
import { DayResult } from "../daily/day-result.tsx";
import { GoalShortfall } from "../goals/goal-shortfall.tsx";
import { EntryForm } from "../parts/entry-form.tsx";
import { RelaxedSuggestion } from "../parts/next-game.tsx";
import type { GameState } from "../state.ts";
import { useRetainedState } from "../use-retained-state.ts";
import { Figures } from "./figures.tsx";
import { isLevelResult, LevelOutcome, levelVerdict, stepAfterLevel } from "./level-result.tsx";
import { OvertimeOffer } from "./overtime-offer.tsx";
import { PaceGraph } from "./pace-graph.tsx";
import { ResultPanel } from "./result-panel.tsx";
import { GradeSeal, UnbrokenSeal } from "./seal.tsx";

const LEAST_PAIRS_FOR_GRAPH = 4;

function Places({ result, standing }: { result: Result; standing: LeaderboardStanding }): JSX.Element {
  const { state, t } = useUi();
  const [declined, setDeclined] = useRetainedState("declined", result.id, false);
  const { places, gapMs, qualifies } = standing;
  const timed = places.some(({ ranking }) => ranking === "time");
  const placeLines = places.map(({ ranking, place }) =>
    place ? t(`result.place.${ranking}`, { place }) : t(`result.unplaced.${ranking}`),
  );
  const unsaved = state.library.unsavedIds.includes(result.id);
  const gap = decimalText(state.language, Math.abs(gapMs ?? 0) / 1000);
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

function verdict(t: Translate, result: Result, { hud, setup }: GameState): string {
  if (isLevelResult(result)) return levelVerdict(t, result, hud);
  if (hud.clock.leftMs === 0) return t("result.lost");
  return result.won && !setup.rules.winsAtTimeOut ? t("result.won") : t("campaign.runOver");
}

function subtitle(t: Translate, result: Result, { hud, setup: { request, rules } }: GameState): string {
  const board = hud.status.stage + 1;
  const boards = rules.stages.length + 1;
  const reached = rules.winsAtTimeOut ? t("hud.boardNumber", { board }) : t("campaign.board", { board, boards });
  const left = !result.won && t("hud.pairsLeft", { count: hud.pairsLeft });
  return [gameTitle(t, request), rules.stages.at(0)?.fresh && reached, left].filter(Boolean).join(" · ");
}

export function SoloResult({ resultId }: { resultId: string }): JSX.Element | null {
  const ui = useUi();
  const { state, t } = ui;
  const { game, library } = state;
  const result = library.lastResult;
  if (!game || result?.id !== resultId) return null;
  const { hud, info, setup } = game;
  const { highlights } = library.summary;
  const leaderboard = leaderboardOf(result);
  const standing = standingAmong(highlights, result, leaderboard);
  const earlier = highlights.filter(({ id }) => id !== result.id);
  const best = bestGame(earlier, { leaderboard: info.leaderboard, level: info.level?.number ?? null });
  return (
    <ResultPanel
      title={verdict(t, result, game)}
      subtitle={subtitle(t, result, game)}
      next={isLevelResult(result) ? stepAfterLevel(ui, result) : null}
    >
      <GoalShortfall hud={hud} />
      {isLevelResult(result) && <LevelOutcome result={result} seconds={game.endedSeconds} />}
      <OvertimeOffer game={game} />
      <div class="seals">
        {result.won && !info.level && !setup.rules.winsAtTimeOut && <GradeSeal game={game} />}
        {result.won && hud.unbroken && <UnbrokenSeal />}
      </div>
      {result.date && <DayResult result={result} date={result.date} />}
      <Figures result={result} game={game} bests={personalBests(highlights, result, leaderboard)} />
      {hud.timeline.length >= LEAST_PAIRS_FOR_GRAPH && hud.clock.playedMs > 0 && (
        <PaceGraph timeline={hud.timeline} playedMs={hud.clock.playedMs} best={best} />
      )}
      <PostBox result={result} request={setup.request} />
      {standing && <Places result={result} standing={standing} />}
      {info.practice && (
        <p class="centred faint">{setup.request.retry ? t("result.retryLine") : t("modes.classic.practiceLine")}</p>
      )}
      <RelaxedSuggestion />
    </ResultPanel>
  );
}
