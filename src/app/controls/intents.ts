// What a key or a gamepad's button does, on a board, on a page or in a replay.

import type { Sound } from "../../audio/index.ts";
import { itemsOf } from "../../model/game.ts";
import { isGroup } from "../../model/players.ts";
import type { Intent } from "../../model/preferences.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Cell } from "../../rules/index.ts";
import { focusBoard } from "../../ui/focus.ts";
import { pressFocused, stepFocus } from "../../ui/focus-by-direction.ts";
import { isResult, RESULT_GUARD_SECONDS } from "../../ui/state.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import { toggleFullscreen } from "../platform/fullscreen.ts";
import type { BoardPresenter } from "../presentation/board-presenter.ts";
import type { PagePresenter } from "../presentation/page-presenter.ts";
import type { Presenters } from "../presentation/presenters.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Session } from "../session/session.ts";

type IntentParts = Readonly<{
  router: Router;
  launcher: GameLauncher;
  preferences: Preferences;
  sound: Sound;
  presenters: Presenters;
}>;

/** As rows down and columns across. */
const DIRECTIONS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
const ZOOM_STEP = 1.3;

function isDirection(intent: Intent): intent is keyof typeof DIRECTIONS {
  return intent in DIRECTIONS;
}

/** Moves the cursor or zooms. Returns whether the intent was one of those. */
function moveView(sound: Sound, { cursor, camera, board }: BoardPresenter, intent: Intent): boolean {
  function moveCursor(cell: Cell | undefined): void {
    if (cursor.moveTo(cell)) sound.cue("cursor");
    focusBoard();
  }
  if (isDirection(intent)) moveCursor(cursor.neighbour(DIRECTIONS[intent][0], DIRECTIONS[intent][1]));
  else if (intent === "nextAlike" || intent === "nextTile")
    moveCursor(cursor.nextTile(board.view(), intent === "nextAlike"));
  else if (intent === "zoomIn") camera.follow(cursor.cell, ZOOM_STEP);
  else if (intent === "zoomOut") camera.follow(cursor.cell, 1 / ZOOM_STEP);
  else return false;
  return true;
}

/** Aims at each rival in turn, and after the last at the leader again. The player of a group has the first seat. */
function stepAim(session: Session, seat: number): void {
  const { boards, setup, online } = session;
  // Whoever only watches steps through the boards instead.
  if (online?.watching) {
    online.watch(1);
    return;
  }
  if (!isGroup(boards) || setup.rules.attacks.length === 0) return;
  const next = (boards[seat].hud().combat.aim ?? seat) + 1;
  session.play(seat, { type: "aim", target: next < boards.length ? next : null });
}

function playOnBoard(session: Session, { seat, cursor }: BoardPresenter, intent: Intent): void {
  const item = itemsOf(session.setup.rules).find((candidate) => candidate === intent);
  if (item || intent === "select" || intent === "spot") cursor.visible = true;
  if (item) session.play(seat, { type: "use", item });
  else if (intent === "select") session.play(seat, { type: "press", cell: cursor.cell });
  else if (intent === "spot") session.play(seat, { type: "spot", cell: cursor.cell });
  else if (intent === "aim") stepAim(session, seat);
  else if (intent === "undo" || intent === "redo") session.play(seat, { type: intent });
}

/** On a page or in a replay. Returns whether the intent meant anything there. */
function followOutsidePlay(parts: IntentParts, intent: Intent): boolean {
  const { router, launcher, preferences, presenters, sound } = parts;
  const { topPage, session } = router;
  // A press that skips the finale does nothing else, unless it asks for a restart. Reduced motion has nothing to skip.
  const skipped = isResult(topPage) && !preferences.reducedMotion && presenters.current?.skipFinale();
  if (skipped && intent !== "restart") return true;
  const playback = !topPage && session?.screenState().playback;
  // A press that was meant for the last tiles must not dismiss the result. Whoever loses a race needs longer to stop.
  const guardSeconds = session && session.boards.length > 1 ? 2 * RESULT_GUARD_SECONDS : RESULT_GUARD_SECONDS;
  if (isResult(topPage) && (presenters.current?.endedSeconds ?? 0) < guardSeconds) return true;
  if (isDirection(intent)) {
    if (stepFocus(DIRECTIONS[intent][0], DIRECTIONS[intent][1])) sound.cue("cursor");
  } else if (intent === "back" || (intent === "pause" && topPage?.name === "paused")) router.back();
  else if (intent === "select" && pressFocused()) return true;
  else if (intent === "restart" && isResult(topPage) && topPage?.name !== "round" && !session?.online)
    launcher.restart();
  else if (playback && (intent === "pause" || intent === "select"))
    session.controlPlayback({ playing: !playback.playing });
  else return false;
  return true;
}

/** `presenter` is that of the board which the device plays, if any. Returns whether the intent meant anything. */
export function followIntent(
  page: PagePresenter,
  parts: IntentParts,
  intent: Intent,
  presenter?: BoardPresenter,
): boolean {
  const { router, preferences, sound } = parts;
  const { volumes } = preferences.settings;
  const { inPlay } = router;
  if (intent === "fullscreen") toggleFullscreen();
  else if (intent === "mute") preferences.change({ volumes: { ...volumes, muted: !volumes.muted } });
  else if (!inPlay) return followOutsidePlay(parts, intent);
  else if (presenter?.hand?.follow(intent)) page.requestRefresh();
  else if (intent === "back" && presenter?.board.hud().status.bombArmed) playOnBoard(inPlay, presenter, "bomb");
  else if (intent === "back" || intent === "pause") router.pause();
  else if (intent === "restart" && inPlay.online) return false;
  else if (intent === "restart" && gameInfo(inPlay.setup.request).restartsAtOnce) parts.launcher.restart();
  else if (intent === "restart") router.open({ name: "confirm" });
  else if (presenter && moveView(sound, presenter, intent)) page.requestRefresh();
  else if (presenter) playOnBoard(inPlay, presenter, intent);
  return true;
}
