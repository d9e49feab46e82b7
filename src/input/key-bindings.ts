// Which key does what, given the keys that the player has chosen.
import { KEY_ACTIONS, USUAL_KEYS } from "../content/keys.ts";
import type { Intent, KeyAction } from "../model/preferences.ts";
import type { Settings } from "../model/records.ts";

type KeySettings = Pick<Settings, "keys" | "downArrow">;

/** These work beside the player's own keys, so that nobody can lock themselves out. */
export function fixedKeys({ downArrow }: KeySettings): Readonly<Record<string, Intent>> {
  return {
    ArrowUp: "up",
    ArrowLeft: "left",
    ArrowDown: downArrow,
    ArrowRight: "right",
    Enter: "select",
    NumpadEnter: "select",
    Escape: "back",
  };
}

export function keyFor({ keys }: KeySettings, action: KeyAction): string {
  return keys[action] ?? USUAL_KEYS[action];
}

export function actionOn(settings: KeySettings, code: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => keyFor(settings, action) === code);
}

export function intentOf(settings: KeySettings, code: string): Intent | undefined {
  return fixedKeys(settings)[code] ?? actionOn(settings, code);
}

export function canBind(settings: KeySettings, code: string): boolean {
  return (
    /^\w{1,30}$/.test(code) &&
    !(code in fixedKeys(settings)) &&
    !/^(Tab|Shift|Control|Alt|Meta|OS|Caps|Unidentified|F\d)/.test(code)
  );
}

/** An action that had the key gets this one's old key, so that none is left without. */
export function rebound(settings: KeySettings, action: KeyAction, code: string): Settings["keys"] {
  const holder = actionOn(settings, code);
  return { ...settings.keys, ...(holder && { [holder]: keyFor(settings, action) }), [action]: code };
}
