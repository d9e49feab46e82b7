// The screen for one board, in play or in a replay: everything round the canvas's picture of it.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { hasOwnClock } from "../../model/game.ts";
import type { Leaderboard } from "../../progress/leaderboards.ts";
import { topResults } from "../../progress/leaderboards.ts";
import { markedScore, preciseTime } from "../../words/figures.ts";
import { gameTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { FactsStrip, LessonStrip } from "./facts.tsx";
import { GOAL_PARTS } from "./goal-parts.ts";
import { BoardArea } from "./grid.tsx";
import { Hud } from "./hud.tsx";
import { Notice } from "./notice.tsx";
import { DeadEndStrip, GuideStrip, OutlookStrip, TransportStrip } from "./strips.tsx";
import { GameTools, ItemTools } from "./tools.tsx";
import { useLaterParts } from "./use-later-parts.ts";

function TopThree({ leaderboard }: { leaderboard: Leaderboard }): JSX.Element {
  const { state, t } = useUi();
  const { highlights } = state.library.summary;
  const [ranking] = leaderboard.rankings;
  const best = useMemo(() => topResults(highlights, leaderboard, ranking), [highlights, leaderboard]);
  return (
    <section class="top-three" aria-label={t("records.leaderboard")}>
      <h3>{t("records.leaderboard")}</h3>
      <ol class="ranking">
        {[0, 1, 2].map((place) => (
          <li key={place}>
            <bdi>{best.at(place)?.name ?? "—"}</bdi>
            {place < best.length && (
              <b>{ranking === "time" ? preciseTime(t.language, best[place].rankedMs) : markedScore(best[place])}</b>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function LevelName({ number }: { number: number }): JSX.Element {
  const { t } = useUi();
  const later = useLaterParts(number > 1);
  return <small>{number > 1 ? later?.levelName(t, number) : t("campaign.levels.1.name")}</small>;
}

function Title({ game: { setup, info, playback, hud } }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const overtime = hud.status.timeOut !== null;
  return (
    <div class="game-title">
      <h1>
        {gameTitle(t, setup.request)}
        {info.level && <LevelName number={info.level.number} />}
      </h1>
      {playback && <span class="tag">{t("replay.title")}</span>}
      {info.practice && !overtime && <span class="tag">{t("modes.classic.practice")}</span>}
      {overtime && <span class="tag">{t("overtime.tag")}</span>}
    </div>
  );
}

/** The card is fetched once a game with more boards to come is under way. */
function BetweenBoards({ game }: { game: GameState }): JSX.Element | null {
  const later = useLaterParts(game.hud.tally.pairs > 0 && game.setup.rules.stages.some(hasOwnClock));
  return later && <later.Breather game={game} />;
}

export function GameScreen({ game }: { game: GameState }): JSX.Element {
  const ui = useUi();
  const { state, actions, t } = ui;
  const behindDialog = state.pages.length > 0;
  const goalParts = game.hud.goals && GOAL_PARTS.get();
  useLayoutEffect(() => void (game.nudge && actions.cue("nudge")), [game.nudge]);
  const { leaderboard } = game.info;
  return (
    <div class={game.history ? "game undoable" : "game"}>
      <Hud game={game} />
      {goalParts && <goalParts.GoalStrip game={game} />}
      <BoardArea board={game} />
      <BetweenBoards game={game} />
      <Notice
        board={game}
        reminder={game.nudge ? t("notices.nudge") : undefined}
        reword={(event) => goalParts?.rewordForGoals(ui, game, event) ?? {}}
      />
      <div class="strips" inert={behindDialog} aria-hidden={behindDialog || undefined}>
        <FactsStrip game={game} />
        {game.lesson && <LessonStrip lesson={game.lesson} />}
        {game.history &&
          (game.setup.rules.rescuesDeadBoards ? (
            <OutlookStrip outlook={game.history.outlook} />
          ) : (
            <DeadEndStrip game={game} />
          ))}
        {game.playback && <TransportStrip playback={game.playback} />}
      </div>
      {game.guide && <GuideStrip />}
      <div class="sidebar">
        <Title game={game} />
        {leaderboard && <TopThree leaderboard={leaderboard} />}
        <div class="tools">
          {!game.playback && <ItemTools board={game} game={game} />}
          <GameTools game={game} />
        </div>
      </div>
    </div>
  );
}
