// Everything round the canvas's two boards.
import type { JSX } from "preact";
import { isPointer } from "../../content/devices.ts";
import { isTwoPeople, winsOf } from "../../content/versus.ts";
import { MARGIN } from "../../layout/camera.ts";
import { useUi } from "../context.ts";
import { gameTitle, markedScore } from "../format.ts";
import { FactsStrip, LessonStrip } from "../game/facts.tsx";
import { BoardArea } from "../game/grid.tsx";
import { Combo, hudValue, Time } from "../game/hud.tsx";
import { Notice } from "../game/notice.tsx";
import { OutlookStrip, TransportStrip } from "../game/strips.tsx";
import { GameTools, ItemTools } from "../game/tools.tsx";
import { Icon } from "../parts/icon.tsx";
import type { BoardState, GameState } from "../state.ts";
import { AttackFrame, Countdown, Threat } from "./attacks.tsx";
import { sideNames } from "./names.ts";

/** The lead that takes the bar's marker half of the way to its end. */
const HALFWAY_PAIRS = 6;

function Side({ board, game }: { board: BoardState; game: GameState }): JSX.Element {
  const ui = useUi();
  const { t } = ui;
  const { seat, hud } = board;
  const { request } = game.setup;
  const wins =
    request.mode === "versus" && request.rounds > 1 ? winsOf([...request.past, game.outcome ?? "drawn"])[seat] : null;
  const weapon =
    hud.weapon && t("versus.weapon", { attack: t(`versus.attacks.${hud.weapon.attack}`), hits: hud.weapon.hits });
  return (
    <section class="side" data-seat={seat} aria-label={sideNames(ui, request)[seat]}>
      <div class="who">
        <b>
          {sideNames(ui, request)[seat]}
          {wins !== null && (
            <span class="wins" role="img" aria-label={t("versus.wins", { count: wins })}>
              {[1, 2].map((round) => (
                <i key={round} data-won={round <= wins} />
              ))}
            </span>
          )}
        </b>
        <span {...hudValue(seat, "pairs", hud.pairsLeft)}>{t("hud.pairsLeft", { count: hud.pairsLeft })}</span>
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
function Lead({ lead, game }: { lead: number; game: GameState }): JSX.Element {
  const ui = useUi();
  const names = sideNames(ui, game.setup.request);
  const words = lead === 0 ? ui.t("versus.tied") : ui.t("versus.leads", { name: names[lead > 0 ? 0 : 1] });
  const percent = 50 + (48 * lead) / (Math.abs(lead) + HALFWAY_PAIRS);
  return (
    <div class="lead" role="img" aria-label={words} title={words} data-hud="lead" data-value={lead}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}

export function VersusScreen({
  game,
  rival,
}: {
  game: GameState;
  rival: NonNullable<GameState["rival"]>;
}): JSX.Element {
  const { state, t } = useUi();
  const { request } = game.setup;
  const behindDialog = state.pages.length > 0;
  const { rows, cols } = game.view;
  const devices = request.mode === "versus" ? request.devices : null;
  const pair = isTwoPeople(request);
  // The first clock to run out ends a round. A ghost's is its own affair.
  const soonest =
    request.mode === "versus" && (rival.hud.clock.leftMs ?? 0) < (game.hud.clock.leftMs ?? 0) ? rival : game;
  return (
    <div
      class={`game versus ${pair ? "pair" : "solo"}`}
      style={{ "--upright": (Math.max(rows, cols) + 2 * MARGIN) / (Math.min(rows, cols) + 2 * MARGIN) }}
    >
      <h1 class="visually-hidden">{gameTitle(t, request)}</h1>
      <Time hud={soonest.hud} />
      <Lead lead={rival.lead} game={game} />
      {[game, rival].map((board) => (
        <div key={board.seat} class="seat" data-seat={board.seat}>
          <Side board={board} game={game} />
          <BoardArea board={board} />
          <Notice board={board} silent={board.seat > 0 && !pair} />
          {request.mode === "versus" && (
            <Threat board={board} from={board.seat === 0 ? rival : game} forPerson={board.seat === 0 || pair} />
          )}
          <AttackFrame board={board} />
          {!game.playback && (board.seat === 0 || pair) && (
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
