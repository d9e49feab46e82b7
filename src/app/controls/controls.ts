// Listens to the pointer, the keyboard and gamepads, and works out which board each of them plays.

import type { Sound } from "../../audio/index.ts";
import type { People } from "../../input/devices.ts";
import { RIGHT_KEYS, seatOf } from "../../input/devices.ts";
import { listenToGamepads } from "../../input/gamepad.ts";
import { intentOf } from "../../input/key-bindings.ts";
import { listenToKeyboard } from "../../input/keyboard.ts";
import type { BoardPoint } from "../../input/pointer.ts";
import { listenToPointer } from "../../input/pointer.ts";
import type { Device } from "../../model/players.ts";
import { peopleSeats } from "../../model/players.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { isInside } from "../../rules/index.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { BoardCamera } from "../presentation/board-camera.ts";
import type { BoardPresenter } from "../presentation/board-presenter.ts";
import type { PagePresenter } from "../presentation/page-presenter.ts";
import type { Presenters } from "../presentation/presenters.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Session } from "../session/session.ts";
import { followIntent } from "./intents.ts";

export type ControlParts = Readonly<{
  router: Router;
  launcher: GameLauncher;
  preferences: Preferences;
  sound: Sound;
  presenters: Presenters;
}>;

function peopleIn(session: Session): People {
  const { players, devices } = gameInfo(session.setup.request);
  return { count: peopleSeats(players).length, devices };
}

/** The board that a device plays now. `which` is as in `seatOf`. */
function boardFor({ presenters }: ControlParts, device: Device, which: number): BoardPresenter | undefined {
  const presenter = presenters.current;
  const seat = presenter && seatOf(peopleIn(presenter.session), device, which);
  return seat === null ? undefined : presenter?.boards[seat];
}

function connectPointer(page: PagePresenter, parts: ControlParts): void {
  const { router, presenters } = parts;
  const zoomableCamera = (): BoardCamera | undefined =>
    presenters.current?.boards.find(({ camera }) => camera.zoomable)?.camera;

  /** Under the push rule, the hand of the board that was pressed last. */
  let hand: BoardPresenter["hand"] = null;

  function pointAt(type: "press" | "spot", point: BoardPoint): void {
    const presenter = boardFor(parts, point.device, point.board);
    const cell = presenter?.cellAt(point);
    if (!presenter || !cell || !router.inPlay) return;
    presenter.cursor.visible = false;
    if (isInside(presenter.board.view(), cell)) presenter.cursor.cell = cell;
    hand = presenter.hand;
    if (hand && type === "press") hand.press(point);
    else router.inPlay.play(presenter.seat, { type, cell });
    page.requestRefresh();
  }

  listenToPointer({
    press: (point) => pointAt("press", point),
    spot: (point) => pointAt("spot", point),
    drag: (point) => hand?.drag(point) ?? false,
    release(cancelled) {
      if (!hand) return;
      hand.release(cancelled || !router.inPlay);
      page.requestRefresh();
    },
    canPan(point, fingers) {
      const dragsTile = fingers === 1 && boardFor(parts, point.device, point.board)?.hand?.reaches(point);
      return zoomableCamera() !== undefined && !dragsTile;
    },
    pan(from, to, factor) {
      const camera = zoomableCamera();
      if (!camera) return;
      camera.pan(from, to, factor);
      page.requestRefresh();
    },
    hover(point) {
      const hovered = point && boardFor(parts, point.device, point.board);
      for (const board of presenters.current?.boards ?? []) board.pointer = board === hovered ? point : null;
    },
  });
}

export function connectControls(page: PagePresenter, parts: ControlParts): void {
  const { router, sound, preferences } = parts;

  connectPointer(page, parts);
  listenToKeyboard({
    intentOf(code) {
      const { settings } = preferences;
      const { inPlay } = router;
      // What the down arrow does is a choice for play. In a menu it always moves the focus.
      if (!inPlay) return intentOf({ ...settings, downArrow: "down" }, code);
      return (peopleIn(inPlay).count > 1 && RIGHT_KEYS[code]) || intentOf(settings, code);
    },
    act: (intent, code) =>
      followIntent(page, parts, intent, boardFor(parts, code in RIGHT_KEYS ? "rightKeys" : "leftKeys", 0)),
  });
  listenToGamepads({
    act(intent, pad) {
      sound.wake();
      followIntent(page, parts, intent, boardFor(parts, "gamepad", pad));
    },
    unplugged: () => router.pause(),
  });

  // A press anywhere but on a control skips a win's finale. A control that can already be seen simply acts.
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, ({ target }) => {
      const onControl = target instanceof Element && target.closest(".panel :is(button, input)");
      if (!onControl && !preferences.reducedMotion && parts.presenters.current?.skipFinale()) page.requestRefresh();
    });
  }

  // Browsers differ in which of these counts as the gesture that allows sound.
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, () => sound.wake(), true);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button:not(.item), input:is([type=radio], [type=checkbox])"))
      sound.cue("button");
  });
}
