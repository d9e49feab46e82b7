// The parts that the screen of every match has, however many play.

import type { ComponentChildren, JSX } from "preact";
import { MARGIN } from "../../layout/camera.ts";
import { gameTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { FactsStrip, LessonStrip } from "../game/facts.tsx";
import { Time } from "../game/hud.tsx";
import { OutlookStrip, TransportStrip } from "../game/strips.tsx";
import { GameTools } from "../game/tools.tsx";
import { liveRound } from "../room-state.ts";
import type { GameState } from "../state.ts";
import { Countdown } from "./attacks.tsx";
import { useRoomParts } from "./room-parts.ts";

type Props = { game: GameState; children?: ComponentChildren };

/** `layout` is the class by which the style sheets place the children. */
export function MatchFrame({ game, layout, children }: Props & { layout: "solo" | "pair" | "group" }): JSX.Element {
  const { t } = useUi();
  const room = useRoomParts();
  const { rows, cols } = game.view;
  const longToShort = (Math.max(rows, cols) + 2 * MARGIN) / (Math.min(rows, cols) + 2 * MARGIN);
  return (
    <div class={`game versus ${layout} ${game.playback ? "replaying" : ""}`} style={{ "--upright": longToShort }}>
      <h1 class="visually-hidden">{gameTitle(t, game.setup.request)}</h1>
      {children}
      {room && <room.Overlay game={game} />}
      <Countdown game={game} />
    </div>
  );
}

/** The first clock to run out ends a round, unless it is a ghost's. Online, each board has its own. */
export function MatchClock({ game }: Props): JSX.Element {
  const room = useRoomParts();
  if (room) return <room.Clock game={game} />;
  if (game.info.opponent === "online") return <Time hud={game.hud} />;
  const [soonest] = game.boards
    .filter(({ seat }) => game.info.players[seat].kind !== "recording")
    .sort((first, second) => (first.hud.clock.leftMs ?? 0) - (second.hud.clock.leftMs ?? 0));
  return <Time hud={soonest.hud} />;
}

export function MatchTools({ game }: Props): JSX.Element {
  const room = useRoomParts();
  return <GameTools game={game}>{room && <room.Tools />}</GameTools>;
}

/** Whether the large board is somebody's to play, so that it has items and an aim. */
export function usePlayable({ playback }: GameState): boolean {
  return !liveRound(useUi().state)?.watching && !playback;
}

export function MatchStrips({ game, children }: Props): JSX.Element {
  const behindDialog = useUi().state.pages.length > 0;
  const room = useRoomParts();
  return (
    <div class="strips" inert={behindDialog} aria-hidden={behindDialog || undefined}>
      <FactsStrip game={game} />
      {game.history && <OutlookStrip outlook={game.history.outlook} />}
      {game.lesson && <LessonStrip lesson={game.lesson} />}
      {game.playback && <TransportStrip playback={game.playback} />}
      {room && <room.Strip game={game} />}
      {children}
    </div>
  );
}
