// Turns key presses into intents.
import type { Intent } from "../model/preferences.ts";
import { learnLabel, learnLayout } from "./key-labels.ts";

type KeyIntents = {
  intentOf(code: string): Intent | undefined;
  /** Returns whether it used the key. */
  act(intent: Intent, code: string): boolean;
};

const REPEATING: readonly Intent[] = ["up", "down", "left", "right", "undo", "redo", "zoomIn", "zoomOut"];

/**
 * The key code of a key press that an input method has handled. It is checked as well as `isComposing`, because Safari
 * ends the composition before it sends Enter.
 */
const INPUT_METHOD_KEY_CODE = 229;

const isTextField = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof Element && target.matches("textarea, input:not([type])");

/** Whether the focused control has a use of its own for the key. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (isTextField(target)) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range], [type=radio]") && /^Arrow(Left|Right)$/.test(code)) return true;
  return target.matches("button, input") && /^(Space|Enter|NumpadEnter)$/.test(code);
}

/** What a key means while Ctrl or Cmd is held. */
export function historyShortcut({ key, shiftKey }: KeyboardEvent): "undo" | "redo" | undefined {
  const letter = key.toLowerCase();
  return letter === "y" || (letter === "z" && shiftKey) ? "redo" : letter === "z" ? "undo" : undefined;
}

export function listenToKeyboard({ intentOf, act }: KeyIntents): void {
  void learnLayout();
  // It listens on the way down, because the button that rebinds a key keeps the press to itself.
  addEventListener("keydown", learnLabel, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE || event.altKey) return;
    // Escape leaves a text field first, and the page only after that.
    if (event.code === "Escape" && isTextField(event.target))
      event.target.closest<HTMLElement>("[role=dialog]")?.focus();
    if (belongsToControl(event)) return;
    const intent = event.ctrlKey || event.metaKey ? historyShortcut(event) : intentOf(event.code);
    if (!intent || (event.repeat && !REPEATING.includes(intent))) return;
    if (act(intent, event.code)) event.preventDefault();
  });
}
