import fc from "fast-check";
import { expect, test } from "vitest";
import { KEY_ACTIONS } from "../../src/content/keys.ts";
import { canBind, intentOf, keyFor, rebound } from "../../src/input/key-bindings.ts";
import { check } from "../support/property.ts";

const USUAL = { keys: {}, downArrow: "down" };

test("after any rebinding, every action still has a key of its own", () => {
  const change = fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.constantFrom("KeyW", "KeyH", "KeyQ", "Space", "Digit1"));
  const property = fc.property(fc.array(change), (changes) => {
    const settings = { ...USUAL };
    for (const [action, code] of changes) settings.keys = rebound(settings, action, code);
    expect(KEY_ACTIONS.map((action) => intentOf(settings, keyFor(settings, action)))).toEqual(KEY_ACTIONS);
  });
  check(property, 50);
});

test("the keys that lead out of trouble can't be given away", () => {
  expect(
    ["Escape", "Enter", "ArrowUp", "Tab", "ShiftLeft", "F5", "", "KeyQ"].filter((code) => canBind(USUAL, code)),
  ).toEqual(["KeyQ"]);
});
