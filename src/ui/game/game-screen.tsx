// Everything round the canvas's board while a game or a replay is on the table.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { leaderboard } from "../../content/standings.ts";
import type { Level } from "../../model/game.ts";
import { useUi } from "../context.ts";
import { gameTitle, preciseTime } from "../format.ts";
import { ShiftIcon } from "../parts/shift-icon.tsx";
import type { GameState } from "../state.ts";
import { Grid } from "./grid.tsx";
import { Hud } from "./hud.tsx";
import { Notice } from "./notice.tsx";
import { GuideStrip, OutlookStrip, TransportStrip } from "./strips.tsx";
import { Tools } from "./tools.tsx";

function TopThree({ level }: { level: Level }): JSX.Element {
  const { state, t } = useUi();
  const { results } = state.library;
  const fastest = useMemo(() => leaderboard(results, level, "time"), [results, level]);
  return (
    <section class="top-three" aria-label={t.records.leaderboard}>
      <h3>{t.records.leaderboard}</h3>
      <ol class="ranking">
        {[0, 1, 2].map((place) => (
          <li key={place}>
            <bdi>{fastest.at(place)?.name ?? "—"}</bdi>
            {place < fastest.length && <b>{preciseTime(fastest[place].rankedMs)}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Title({ game: { setup, camera, playback } }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const { request, rules } = setup;
  return (
    <div class="game-title">
      <h1>{gameTitle(t, request)}</h1>
      {playback && <span class="tag">{t.replay.title}</span>}
      {request.mode === "classic" && request.practice && <span class="tag">{t.hud.practice}</span>}
      {rules.shift !== "none" && (
        <span class="tag shift" role="img" aria-label={t.shifts[rules.shift]} title={t.shifts[rules.shift]}>
          <ShiftIcon shift={rules.shift} turned={camera?.turned} />
        </span>
      )}
    </div>
  );
}

export function GameScreen({ game }: { game: GameState }): JSX.Element {
  const behindDialog = useUi().state.pages.length > 0;
  const { request } = game.setup;
  return (
    <div class="game">
      <Hud game={game} />
      <div id="board-area" data-board-surface>
        {game.camera && <Grid game={game} camera={game.camera} />}
      </div>
      <Notice game={game} />
      <div class="strips" inert={behindDialog} aria-hidden={behindDialog || undefined}>
        {game.history && <OutlookStrip outlook={game.history.outlook} />}
        {game.playback && <TransportStrip playback={game.playback} />}
        {game.guide && <GuideStrip />}
      </div>
      <div class="rail">
        <Title game={game} />
        {request.mode === "classic" && <TopThree level={request.level} />}
        <Tools game={game} />
      </div>
    </div>
  );
}
