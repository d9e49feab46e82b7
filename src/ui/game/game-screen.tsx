// The screen for one board, in play or in a replay: everything round the canvas's picture of it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shownLadder } from "../../content/modes.ts";
import { leaderboard, rankingsOf } from "../../content/standings.ts";
import type { Ladder } from "../../model/game.ts";
import { useUi } from "../context.ts";
import { gameTitle, markedScore, preciseTime } from "../format.ts";
import type { GameState } from "../state.ts";
import { FactsStrip, LessonStrip } from "./facts.tsx";
import { BoardArea } from "./grid.tsx";
import { Hud } from "./hud.tsx";
import { Notice } from "./notice.tsx";
import { GuideStrip, OutlookStrip, TransportStrip } from "./strips.tsx";
import { GameTools, ItemTools } from "./tools.tsx";

function TopThree({ level }: { level: Ladder }): JSX.Element {
  const { state, t } = useUi();
  const { results } = state.library;
  const [ranking] = rankingsOf(level);
  const best = useMemo(() => leaderboard(results, level, ranking), [results, level]);
  return (
    <section class="top-three" aria-label={t("records.leaderboard")}>
      <h3>{t("records.leaderboard")}</h3>
      <ol class="ranking">
        {[0, 1, 2].map((place) => (
          <li key={place}>
            <bdi>{best.at(place)?.name ?? "—"}</bdi>
            {place < best.length && (
              <b>{ranking === "time" ? preciseTime(best[place].rankedMs) : markedScore(best[place])}</b>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Title({ game: { setup, playback } }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const { request } = setup;
  return (
    <div class="game-title">
      <h1>
        {gameTitle(t, request)}
        {request.mode === "challenge" && <small>{t(`campaign.levels.${request.number}.name`)}</small>}
      </h1>
      {playback && <span class="tag">{t("replay.title")}</span>}
      {request.mode === "classic" && request.practice && <span class="tag">{t("modes.classic.practice")}</span>}
    </div>
  );
}

export function GameScreen({ game }: { game: GameState }): JSX.Element {
  const behindDialog = useUi().state.pages.length > 0;
  const ladder = shownLadder(game.setup.request);
  return (
    <div class="game">
      <Hud game={game} />
      <BoardArea board={game} />
      <Notice board={game} />
      <div class="strips" inert={behindDialog} aria-hidden={behindDialog || undefined}>
        <FactsStrip game={game} />
        {game.lesson && <LessonStrip lesson={game.lesson} />}
        {game.history && <OutlookStrip outlook={game.history.outlook} />}
        {game.playback && <TransportStrip playback={game.playback} />}
      </div>
      {game.guide && <GuideStrip />}
      <div class="sidebar">
        <Title game={game} />
        {ladder && <TopThree level={ladder} />}
        <div class="tools">
          {!game.playback && <ItemTools board={game} game={game} />}
          <GameTools game={game} />
        </div>
      </div>
    </div>
  );
}
