import { afterEach, expect, test } from "vitest";
import { translatorFor } from "../../scripts/locales.ts";
import { keyLabels, learnLabel } from "../../src/input/key-labels.ts";
import { keyName } from "../../src/ui/key-name.ts";

const t = translatorFor("en");
const nameOf = (code, stored = {}) => keyName({ t, state: { settings: { keyLabels: stored } } }, code);

afterEach(() => keyLabels.clear());

test.each([
  ["KeyQ", "Q"],
  ["Digit1", "1"],
  ["BracketLeft", "["],
  ["Semicolon", ";"],
  ["Backquote", "`"],
  ["Equal", "+"],
  ["Numpad7", "Num 7"],
  ["NumpadMultiply", "Num *"],
  ["PageDown", "Page Down"],
])("with no layout known, %s is called %s", (code, name) => {
  expect(nameOf(code)).toBe(name);
});

test.each([
  [{ code: "KeyQ", key: "a" }, "A"],
  [{ code: "Minus", key: "ß" }, "ß"],
  [{ code: "Digit1", key: "&" }, "1"],
  [{ code: "Comma", key: "<", shiftKey: true }, ","],
  [{ code: "KeyQ", key: "Process" }, "Q"],
])("after the press %j the key is called %s", (press, name) => {
  learnLabel(press);
  expect(nameOf(press.code)).toBe(name);
});

test("a stored label serves until the keyboard says otherwise", () => {
  expect(nameOf("KeyY", { KeyY: "z" })).toBe("Z");
  learnLabel({ code: "KeyY", key: "f" });
  expect(nameOf("KeyY", { KeyY: "z" })).toBe("F");
});
