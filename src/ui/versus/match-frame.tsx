// The parts that the screen of every match has, however many play.

import type { ComponentChildren, JSX } from "preact";
import { MARGIN } from "../../layout/camera.ts";
import { useUi } from "../context.ts";
import { FactsStrip, LessonStrip } from "../game/facts.tsx";
import { Time } from "../game/hud.tsx";
import { OutlookStrip, TransportStrip } from "../game/strips.tsx";
import type { GameState } from "../state.ts";
import { gameTitle } from "../titles.ts";
import { Countdown } from "./attacks.tsx";

type Props = { game: GameState; children?: ComponentChildren };

/** `layout` is the class by which the style sheets place the children. */
export function MatchFrame({ game, layout, children }: Props & { layout: "solo" | "pair" | "group" }): JSX.Element {
  const { t } = useUi();
  const { rows, cols } = game.view;
  const longToShort = (Math.max(rows, cols) + 2 * MARGIN) / (Math.min(rows, cols) + 2 * MARGIN);
  return (
    <div class={`game versus ${layout}`} style={{ "--upright": longToShort }}>
      <h1 class="visually-hidden">{gameTitle(t, game.setup.request)}</h1>
      {children}
      <Countdown game={game} />
    </div>
  );
}

/** The first clock to run out ends a round, unless it is a ghost's. */
export function MatchClock({ game }: Props): JSX.Element {
  const [soonest] = game.boards
    .filter(({ seat }) => game.info.players[seat].kind !== "recording")
    .sort((first, second) => (first.hud.clock.leftMs ?? 0) - (second.hud.clock.leftMs ?? 0));
  return <Time hud={soonest.hud} />;
}

export function MatchStrips({ game, children }: Props): JSX.Element {
  const behindDialog = useUi().state.pages.length > 0;
  return (
    <div class="strips" inert={behindDialog} aria-hidden={behindDialog || undefined}>
      <FactsStrip game={game} />
      {game.history && <OutlookStrip outlook={game.history.outlook} />}
      {game.lesson && <LessonStrip lesson={game.lesson} />}
      {game.playback && <TransportStrip playback={game.playback} />}
      {children}
    </div>
  );
}
