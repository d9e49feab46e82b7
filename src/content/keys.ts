// The usual keys. They are named by `KeyboardEvent.code`, which no layout or input method changes.
import type { KeyAction } from "../model/preferences.ts";

export const USUAL_KEYS: Readonly<Record<KeyAction, string>> = {
  up: "KeyW",
  left: "KeyA",
  down: "KeyS",
  right: "KeyD",
  select: "Space",
  nextAlike: "KeyN",
  nextTile: "KeyJ",
  spot: "KeyL",
  hint: "KeyH",
  shuffle: "KeyR",
  bomb: "KeyB",
  hourglass: "KeyT",
  undo: "KeyZ",
  redo: "KeyY",
  pause: "KeyP",
  restart: "KeyG",
  zoomIn: "Equal",
  zoomOut: "Minus",
  fullscreen: "KeyF",
  mute: "KeyM",
  // The first action with a key gets it, so a newer one comes last and takes no key that a player has stored.
  aim: "KeyC",
};

export const KEY_ACTIONS = Object.keys(USUAL_KEYS) as readonly KeyAction[];
