// Turns the pointer's and the keyboard's intentions into commands.
import type { Sound } from "../audio/index.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { listenToPointer } from "../input/pointer.ts";
import { type Point, sameCell, stepOnScreen } from "../layout/camera.ts";
import type { KeyAction } from "../model/preferences.ts";
import { isInside } from "../rules/index.ts";
import { focusBoard } from "../ui/focus.ts";
import type { Flow } from "./flow.ts";
import { toggleFullscreen } from "./fullscreen.ts";
import type { Preferences } from "./preferences.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import type { Seat } from "./seat.ts";
import type { Stage } from "./stage.ts";

type Parts = { flow: Flow; stage: Stage; preferences: Preferences; sound: Sound; changed(): void };

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;

function boardKey({ flow, sound, changed }: Parts, seat: Seat, action: KeyAction, onControl: boolean): boolean {
  switch (action) {
    case "up":
    case "down":
    case "left":
    case "right": {
      const [down, across] = STEPS[action];
      const next = seat.camera ? stepOnScreen(seat.camera, seat.cursor, down, across) : seat.cursor;
      if (!sameCell(next, seat.cursor)) sound.cue("cursor");
      seat.cursor = next;
      seat.onKeyboard = true;
      focusBoard();
      changed();
      return true;
    }
    case "select":
    case "spot":
      if (action === "select" && onControl) return false;
      seat.onKeyboard = true;
      flow.send({ type: action === "select" ? "press" : "spot", cell: seat.cursor });
      return true;
    case "hint":
    case "shuffle":
      flow.send({ type: "use", item: action });
      return true;
    case "undo":
    case "redo":
      flow.send({ type: action });
      return true;
    default:
      return false;
  }
}

function key(parts: Parts, action: KeyAction, onControl: boolean): boolean {
  const { flow, stage, preferences } = parts;
  const { volumes } = preferences.settings;
  const top = flow.pages.at(-1)?.name;
  const viewer = !top && flow.table instanceof ReplayViewer ? flow.table : null;
  if (action === "fullscreen") toggleFullscreen();
  else if (action === "mute") preferences.change({ volumes: { ...volumes, muted: !volumes.muted } });
  else if (flow.inPlay && (action === "back" || action === "pause")) flow.pause();
  else if (action === "back" || (action === "pause" && top === "paused")) flow.back();
  else if (viewer && (action === "pause" || (action === "select" && !onControl))) {
    viewer.steer({ playing: !viewer.extras().playback?.playing });
  } else return flow.inPlay !== null && stage.seat !== null && boardKey(parts, stage.seat, action, onControl);
  return true;
}

export function connectControls(parts: Parts): void {
  const { flow, stage, sound } = parts;

  function pointAt(type: "press" | "spot", point: Point): void {
    const { seat } = stage;
    const cell = seat?.cellAt(point);
    if (!seat?.camera || !cell || !flow.inPlay) return;
    seat.onKeyboard = false;
    if (isInside(seat.camera, cell)) seat.cursor = cell;
    flow.send({ type, cell });
  }

  listenToPointer({
    press: (point) => pointAt("press", point),
    spot: (point) => pointAt("spot", point),
    hover(point: Point | null): void {
      if (stage.seat) stage.seat.pointer = point;
    },
  });
  listenToKeyboard((action, onControl) => key(parts, action, onControl));

  // Browsers differ in which of these counts as the gesture that allows sound.
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, () => sound.wake(), true);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button:not(.item), input:is([type=radio], [type=checkbox])"))
      sound.cue("button");
  });
}
