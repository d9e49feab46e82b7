// Names a key as the player's keyboard does.
import { keyLabels } from "../input/key-labels.ts";
import type { Ui } from "./context.ts";

/** The caps of an American keyboard, for the keys whose codes do not spell them. */
const USUAL_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  IntlBackslash: "<",
  IntlRo: "ろ",
  IntlYen: "¥",
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
};

/** The plus sign shares its key with `=`, and says more about zooming. A hyphen is hard to see. */
const CLEARER_CAPS: Readonly<Record<string, string>> = { "=": "+", "-": "−" };

/** Codes such as `PageUp` are the words on the key, run together. */
function usualCap(code: string): string {
  return USUAL_CAPS[code] ?? code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

export function keyName({ state, t }: Pick<Ui, "state" | "t">, code: string): string {
  if (code === "Space") return t("controls.space");
  if (code === "Enter") return t("controls.enter");
  if (code.startsWith("Numpad")) return t("controls.numpad", { key: usualCap(code.replace("Numpad", "")) });
  // The digits are printed on their keys even where they need Shift, as in France.
  const label = code.startsWith("Digit") ? undefined : (keyLabels.get(code) ?? state.settings.keyLabels[code]);
  // The capital of ß is two letters, which no key shows.
  const cap = label?.toUpperCase().length === 1 ? label.toUpperCase() : (label ?? usualCap(code));
  return CLEARER_CAPS[cap] ?? cap;
}
