// Says what just happened. A screen reader hears every notice, but only those that the animation can't convey are visible.

import type { JSX } from "preact";
import { sameCell } from "../../layout/camera.ts";
import type { GameEvent, MatchEvent } from "../../model/events.ts";
import { type Ui, useUi } from "../context.ts";
import { faceName } from "../face-name.ts";
import type { BoardState } from "../state.ts";
import { describeTile } from "./grid.tsx";
import { PUSH_PARTS } from "./push-parts.ts";

function visibleMessage(ui: Ui, board: BoardState, event: GameEvent): string | null {
  const { t } = ui;
  switch (event.type) {
    case "pairRefused":
      if (event.reason === "shutIn") return t("notices.shutIn");
      return event.reason === "tooManyTurns" ? t("notices.tooManyTurns", { turns: event.turns }) : null;
    case "pressBlocked":
      return board.view.walls.some(({ cell }) => sameCell(cell, event.cell)) ? t("notices.wall") : t("notices.frozen");
    case "reshuffled":
      return event.forced ? t("notices.forcedShuffle") : t("notices.shuffled");
    case "itemRefused":
      return t(`notices.${event.reason}.${event.item}`);
    case "faceSpotted":
      return t("notices.spotted", { count: event.count, face: faceName(ui, event.face) ?? "" });
    case "hourglassTurned":
      return t("notices.hourglass");
    case "itemEarned":
      return t("notices.earned", { item: t(`items.${event.item}`) });
    case "stageBegan":
      return event.fresh ? null : t("notices.boardGrew");
    case "lifeLost":
      return t("notices.lifeLost", { lives: event.lives });
    default:
      return null;
  }
}

/** These events need no text on screen, because the animation shows them. */
function screenReaderMessage(ui: Ui, board: BoardState, event: GameEvent): string | null {
  const { t } = ui;
  switch (event.type) {
    case "comboHit":
      return t("notices.hit", { count: event.count, points: event.points });
    case "pairRefused":
      return event.reason === "differentFaces" ? t("notices.differentFaces") : null;
    case "timeRanLow":
      return t("notices.lowTime", { seconds: event.secondsLeft });
    case "hintShown":
      return t("notices.hint", { from: describeTile(ui, board, event.from), to: describeTile(ui, board, event.to) });
    case "moveUndone":
      return t("notices.undone");
    case "moveRedone":
      return t("notices.redone");
    case "pairBombed":
      return t("notices.bombed");
    case "tilesThawed":
      return t("notices.thawed", { count: event.count });
    case "comboEnded":
      return t("festival.chainOf", { count: event.count });
    case "festivalBegan":
      return t("festival.beganSpoken");
    case "festivalEnded":
      return t("festival.endedSpoken", { count: event.pairs });
    case "stageBegan":
      if (event.bonus === undefined) return null;
      return t("notices.nextBoard", { board: event.stage, bonus: event.bonus, shift: t(`shifts.${board.hud.shift}`) });
    case "boardTurned":
      return t("notices.turned");
    default:
      return null;
  }
}

function lastingMessage({ t }: Ui, { hud: { status, stuck } }: BoardState): string | null {
  if (stuck) return t("notices.stuck");
  if (status.bombArmed) return t("notices.bombArmed");
  if (status.freeLink) return t("notices.freeLink");
  return status.awaiting === "nothing" ? null : t("hud.thinking");
}

/** Words that take the place of the usual ones for an event, on screen or for a screen reader alone. */
export type Rewording = Readonly<{ visible?: string; spoken?: string }>;

type Props = {
  board: BoardState;
  /** Hides the notices from screen readers. It is for the computer's board. */
  silent?: boolean;
  /** Shown while nothing more pressing is. */
  reminder?: string;
  reword?(event: MatchEvent): Rewording;
};

export function Notice({ board, silent, reminder, reword }: Props): JSX.Element {
  const ui = useUi();
  const push = PUSH_PARTS.get();
  const events = board.notice?.events ?? [];
  const lasting = (board.held?.choosing ? push?.choiceLine(ui) : lastingMessage(ui, board)) ?? reminder;
  const wordsFor = (event: MatchEvent): Rewording => ({ ...reword?.(event), ...push?.reword(ui, board, event) });
  const opening = board.zoomable && !board.notice && ui.t("notices.zoom");
  const brief =
    opening || events.map((event) => wordsFor(event).visible ?? visibleMessage(ui, board, event)).findLast(Boolean);
  const spoken = events
    .flatMap((event) => wordsFor(event).spoken ?? screenReaderMessage(ui, board, event) ?? [])
    .join(" ");
  const quiet = board.covered || board.hud.status.outcome !== "playing";
  return (
    <div class="notice" role={silent ? undefined : "status"} aria-hidden={silent}>
      {!quiet && spoken && (
        <span key={`spoken ${board.notice?.serial}`} class="visually-hidden">
          {spoken}
        </span>
      )}
      {!quiet && board.held && push && <push.HeldTileStatus board={board} held={board.held} />}
      {!quiet && (lasting || brief) && (
        <p key={lasting ?? board.notice?.serial} class={lasting ? "" : "fades-out"}>
          {lasting ?? brief}
        </p>
      )}
    </div>
  );
}
