// Everything round the canvas's boards in a match.

import type { JSX } from "preact";
import { isPointer } from "../../input/devices.ts";
import { MARGIN } from "../../layout/camera.ts";
import { roundsWon } from "../../model/placings.ts";
import { peopleSeats } from "../../model/players.ts";
import { useUi } from "../context.ts";
import { markedScore } from "../format.ts";
import { FactsStrip, LessonStrip } from "../game/facts.tsx";
import { BoardArea } from "../game/grid.tsx";
import { Combo, hudValue, Time } from "../game/hud.tsx";
import { Notice } from "../game/notice.tsx";
import { OutlookStrip, TransportStrip } from "../game/strips.tsx";
import { GameTools, ItemTools } from "../game/tools.tsx";
import { Icon } from "../parts/icon.tsx";
import type { BoardState, GameState } from "../state.ts";
import { gameTitle } from "../titles.ts";
import { AttackFrame, Countdown, Threat } from "./attacks.tsx";
import { playerName } from "./names.ts";
import { finishedRounds } from "./rounds.ts";

/** The lead that takes the bar's marker half of the way to its end. */
const HALFWAY_PAIRS = 6;

function Side({ board, game }: { board: BoardState; game: GameState }): JSX.Element {
  const { t } = useUi();
  const { seat, hud } = board;
  const name = playerName(t, game, seat);
  const wins = game.info.series && roundsWon(finishedRounds(game), seat);
  const weapon =
    hud.weapon && t("versus.weapon", { attack: t(`versus.attacks.${hud.weapon.attack}`), hits: hud.weapon.hits });
  return (
    <section class="side" data-seat={seat} aria-label={name}>
      <div class="who">
        <b>
          {name}
          {wins !== null && (
            <span class="wins" role="img" aria-label={t("versus.wins", { count: wins })}>
              {[1, 2].map((round) => (
                <i key={round} data-won={round <= wins} />
              ))}
            </span>
          )}
        </b>
        <span data-player {...hudValue(seat, "pairs", hud.pairsLeft)}>
          {t("hud.pairsLeft", { count: hud.pairsLeft })}
        </span>
      </div>
      <div class="score" {...hudValue(seat, "score", hud.tally.score)}>
        <span>{t("hud.score")}</span>
        <b>{markedScore(hud.tally)}</b>
      </div>
      <Combo seat={seat} combo={hud.combo} />
      {hud.weapon && weapon && (
        <span class="reward weapon" role="img" aria-label={weapon} title={weapon} style={{ "--left": hud.weapon.hits }}>
          <Icon name={hud.weapon.attack} />
        </span>
      )}
    </section>
  );
}

/** A tug of war: each side's colour pushes into the other's. */
function Lead({ game }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const { lead, standings } = game;
  const words = lead === 0 ? t("versus.tied") : t("versus.leads", { name: playerName(t, game, standings[0].seat) });
  const percent = 50 + (48 * lead) / (Math.abs(lead) + HALFWAY_PAIRS);
  return (
    <div class="lead" role="img" aria-label={words} title={words} data-hud="lead" data-value={lead}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

export function VersusScreen({ game }: { game: GameState }): JSX.Element {
  const { state, t } = useUi();
  const { request } = game.setup;
  const behindDialog = state.pages.length > 0;
  const { rows, cols } = game.view;
  const { players, devices } = game.info;
  const pair = peopleSeats(players).length > 1;
  const isPerson = ({ seat }: BoardState): boolean => players[seat].kind === "person";
  // The first clock to run out ends a round, unless it is a ghost's.
  const [soonest] = game.boards
    .filter(({ seat }) => players[seat].kind !== "recording")
    .sort((first, second) => (first.hud.clock.leftMs ?? 0) - (second.hud.clock.leftMs ?? 0));
  return (
    <div
      class={`game versus ${pair ? "pair" : "solo"}`}
      style={{ "--upright": (Math.max(rows, cols) + 2 * MARGIN) / (Math.min(rows, cols) + 2 * MARGIN) }}
    >
      <h1 class="visually-hidden">{gameTitle(t, request)}</h1>
      <Time hud={soonest.hud} />
      <Lead game={game} />
      {game.boards.map((board) => (
        <div key={board.seat} class="seat" data-seat={board.seat}>
          <Side board={board} game={game} />
          <BoardArea board={board} />
          <Notice board={board} silent={!isPerson(board)} />
          <Threat board={board} game={game} forPerson={isPerson(board)} />
          <AttackFrame board={board} />
          {!game.playback && isPerson(board) && (
            <div class={`tools items ${devices && !isPointer(devices[board.seat]) ? "remote" : ""}`}>
              <ItemTools board={board} game={game} />
            </div>
          )}
        </div>
      ))}
      <div class="strips" inert={behindDialog} aria-hidden={behindDialog || undefined}>
        <FactsStrip game={game} />
        {game.history && <OutlookStrip outlook={game.history.outlook} />}
        {game.lesson && <LessonStrip lesson={game.lesson} />}
        {game.playback && <TransportStrip playback={game.playback} />}
      </div>
      <div class="tools shared">
        <GameTools game={game} />
      </div>
      <Countdown game={game} />
    </div>
  );
}
