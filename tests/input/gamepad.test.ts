// Simulated gamepads, with and without the standard layout.
import { afterEach, expect, test, vi } from "vitest";
import { listenToGamepads } from "../../src/input/gamepad.ts";

afterEach(() => vi.unstubAllGlobals());

/** Returns a function that holds these buttons and axes for one poll, and gives the intents that follow. */
function plugIn(mapping, axes = [0, 0]) {
  const pad = { id: "pad", connected: true, mapping, axes, buttons: [] };
  const setTimeout = vi.fn();
  let intents = [];
  vi.stubGlobal("window", { setTimeout });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("navigator", { getGamepads: () => ({ 0: null, 1: pad, length: 2 }) });
  listenToGamepads({ act: (intent) => intents.push(intent), unplugged() {} });
  return (pressed, moved = axes) => {
    pad.buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
    pad.axes = moved;
    const [poll] = setTimeout.mock.lastCall;
    poll();
    const result = intents;
    intents = [];
    return result;
  };
}

test("a pad of unknown layout moves, selects and goes back, and can't spend an item or restart", () => {
  expect(plugIn("standard")([0, 1, 2, 3, 8], [1, 0])).toEqual([
    "select",
    "back",
    "hint",
    "shuffle",
    "restart",
    "right",
  ]);
  expect(plugIn("")([0, 1, 2, 3, 8], [1, 0])).toEqual(["select", "back", "right"]);
});

test("a device whose axes rest at one end moves nothing", () => {
  expect(plugIn("", [-1, -1])([])).toEqual([]);
});
