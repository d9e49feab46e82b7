// Turns the intentions of pointer, keyboard and gamepad into commands.
import type { Sound } from "../audio/index.ts";
import { RIGHT_KEYS, seatOf } from "../content/devices.ts";
import { intentOf } from "../content/keys.ts";
import { itemsOf } from "../content/modes.ts";
import { isTwoPeople } from "../content/versus.ts";
import { listenToGamepads } from "../input/gamepad.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { type BoardPoint, listenToPointer } from "../input/pointer.ts";
import type { Intent } from "../model/preferences.ts";
import type { Device } from "../model/versus.ts";
import type { Cell } from "../model/view.ts";
import { isInside } from "../rules/index.ts";
import { focusBoard } from "../ui/focus.ts";
import { pressFocused, stepFocus } from "../ui/focus-by-direction.ts";
import { GUARD_ENDS, isResult } from "../ui/state.ts";
import type { Flow } from "./flow.ts";
import { toggleFullscreen } from "./fullscreen.ts";
import type { Preferences } from "./preferences.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import type { Seat } from "./seat.ts";
import type { Stage } from "./stage.ts";
import type { Viewpoint } from "./viewpoint.ts";

type Parts = { flow: Flow; stage: Stage; preferences: Preferences; sound: Sound; changed(): void };

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const;
const ZOOM_STEP = 1.3;

const isStep = (intent: Intent): intent is keyof typeof STEPS => intent in STEPS;

function onBoard({ flow, sound, changed }: Parts, seat: Seat, intent: Intent): void {
  function moveCursor(cell: Cell | undefined): void {
    if (seat.moveCursor(cell)) sound.cue("cursor");
    focusBoard();
    changed();
  }
  const item = itemsOf(seat.table.setup.rules).find((candidate) => candidate === intent);
  if (isStep(intent)) moveCursor(seat.stepped(STEPS[intent][0], STEPS[intent][1]));
  else if (intent === "nextAlike" || intent === "nextTile") moveCursor(seat.nextTile(intent === "nextAlike"));
  else if (intent === "zoomIn" || intent === "zoomOut") {
    seat.viewpoint.follow(seat.cursor, intent === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    changed();
  } else if (intent === "undo" || intent === "redo") flow.send({ type: intent }, seat.index);
  else if (item || intent === "select" || intent === "spot") {
    seat.onKeyboard = true;
    flow.send(
      item ? { type: "use", item } : { type: intent === "select" ? "press" : "spot", cell: seat.cursor },
      seat.index,
    );
  }
}

/** On a page, or in a replay. Returns whether the intent meant anything. */
function offBoard({ flow, stage, sound }: Parts, intent: Intent): boolean {
  const top = flow.pages.at(-1)?.name;
  const viewer = !top && flow.table instanceof ReplayViewer ? flow.table : null;
  // A press that was meant for the last tiles must not dismiss the result. The loser of a race needs longer to stop.
  const guardEnds = GUARD_ENDS * (flow.table?.matches.length ?? 1);
  if (isResult(flow.pages.at(-1)) && stage.endedSeconds < guardEnds) return true;
  if (isStep(intent)) {
    if (stepFocus(STEPS[intent][0], STEPS[intent][1])) sound.cue("cursor");
  } else if (intent === "back" || (intent === "pause" && top === "paused")) flow.back();
  else if (intent === "select" && pressFocused()) return true;
  else if (viewer && (intent === "pause" || intent === "select"))
    viewer.steer({ playing: !viewer.extras().playback?.playing });
  else return false;
  return true;
}

/** The seat that a device plays now. `which` is as in `seatOf`. */
function seatFor({ stage }: Parts, device: Device, which: number): Seat | undefined {
  const { seating } = stage;
  const index = seating && seatOf(seating.table.setup.request, device, which);
  return index === null ? undefined : seating?.seats[index];
}

function act(parts: Parts, intent: Intent, device: Device, which = 0): boolean {
  const { flow, preferences } = parts;
  const { volumes } = preferences.settings;
  const seat = seatFor(parts, device, which);
  if (intent === "fullscreen") toggleFullscreen();
  else if (intent === "mute") preferences.change({ volumes: { ...volumes, muted: !volumes.muted } });
  else if (!flow.inPlay) return offBoard(parts, intent);
  else if (intent === "back" && seat?.match.hud().status.bombArmed) flow.send({ type: "use", item: "bomb" });
  else if (intent === "back" || intent === "pause") flow.pause();
  else if (intent === "restart") flow.open({ name: "confirm" });
  else if (seat) onBoard(parts, seat, intent);
  return true;
}

export function connectControls(parts: Parts): void {
  const { flow, stage, sound, preferences, changed } = parts;
  const zoomable = (): Viewpoint | undefined => stage.seating?.seats.find((seat) => seat.viewpoint.zoomable)?.viewpoint;

  function pointAt(type: "press" | "spot", point: BoardPoint): void {
    const seat = seatFor(parts, point.device, point.board);
    const cell = seat?.cellAt(point);
    if (!seat || !cell || !flow.inPlay) return;
    seat.onKeyboard = false;
    if (isInside(seat.view, cell)) seat.cursor = cell;
    flow.send({ type, cell }, seat.index);
  }

  listenToPointer({
    press: (point) => pointAt("press", point),
    spot: (point) => pointAt("spot", point),
    canPan: () => zoomable() !== undefined,
    pan(from, to, factor) {
      if (!zoomable()) return;
      zoomable()?.pan(from, to, factor);
      changed();
    },
    hover(point) {
      const hovered = point && seatFor(parts, point.device, point.board);
      for (const seat of stage.seating?.seats ?? []) seat.pointer = seat === hovered ? point : null;
    },
  });
  listenToKeyboard({
    intentOf(code) {
      const { settings } = preferences;
      // What the down arrow does is a choice for one player's play; in a menu it always moves.
      if (!flow.inPlay) return intentOf({ ...settings, downArrow: "down" }, code);
      return (isTwoPeople(flow.inPlay.setup.request) && RIGHT_KEYS[code]) || intentOf(settings, code);
    },
    act: (intent, code) => act(parts, intent, code in RIGHT_KEYS ? "rightKeys" : "leftKeys"),
  });
  listenToGamepads({
    act(intent, pad) {
      sound.wake();
      act(parts, intent, "gamepad", pad);
    },
    unplugged: () => flow.pause(),
  });

  // Browsers differ in which of these counts as the gesture that allows sound.
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, () => sound.wake(), true);
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button:not(.item), input:is([type=radio], [type=checkbox])"))
      sound.cue("button");
  });
}
