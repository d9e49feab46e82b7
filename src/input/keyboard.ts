// Keys, as intentions.
import type { KeyAction } from "../model/preferences.ts";

/** By `KeyboardEvent.code` for the cursor, whose keys are a shape; by letter for the rest. */
const BY_POSITION: Readonly<Record<string, KeyAction>> = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };

const BY_KEY: Readonly<Record<string, KeyAction>> = {
  arrowup: "up",
  arrowleft: "left",
  arrowdown: "down",
  arrowright: "right",
  " ": "select",
  enter: "select",
  escape: "back",
  p: "pause",
  h: "hint",
  r: "shuffle",
  l: "spot",
  z: "undo",
  y: "redo",
  f: "fullscreen",
  m: "mute",
};

const REPEATING: readonly KeyAction[] = ["up", "down", "left", "right", "undo", "redo"];

/** What an input method reports for a key that it has taken. Safari ends the composition before it sends Enter. */
const INPUT_METHOD_KEY_CODE = 229;

function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

function actionOf(event: KeyboardEvent): KeyAction | undefined {
  const key = event.key.toLowerCase();
  const typing =
    event.target instanceof Element &&
    event.target.matches("textarea, select, input:not([type=range], [type=checkbox], [type=radio])");
  if (isComposing(event) || event.altKey || (typing && key !== "escape")) return undefined;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  if (event.ctrlKey || event.metaKey) return key === "y" ? "redo" : undefined;
  return BY_KEY[key] ?? BY_POSITION[event.code];
}

/** `act` returns whether it used the key. */
export function listenToKeyboard(act: (action: KeyAction, onControl: boolean) => boolean): void {
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (!action || (event.repeat && !REPEATING.includes(action))) return;
    const onControl = event.target instanceof Element && event.target.matches("button, input, a");
    if (act(action, onControl)) event.preventDefault();
  });
}
