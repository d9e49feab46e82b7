// Ways to play without a mouse. A keyboard or a gamepad is a function that takes up, down, left, right or select.
import { at } from "./game.ts";

export async function tap(game, cells) {
  for (const { x, y } of await game.centres(cells)) await game.page.touchscreen.tap(x, y);
}

export function keyboardOf(game) {
  const keys = { up: "w", down: "ArrowDown", left: "ArrowLeft", right: "d", select: "Space" };
  return (intent) => game.page.keyboard.press(keys[intent]);
}

/** Call before the page is opened. The simulated pad is `window.pad`. */
export async function gamepadOf(game) {
  await game.page.addInitScript(() => {
    window.pad = { connected: true, axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad.connected ? window.pad : null];
  });
  const buttons = { select: 0, back: 1, aim: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };
  // An event makes the game poll at once, which spares the test a frame for every press.
  return (intent) =>
    game.page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        dispatchEvent(new Event("gamepadconnected"));
        await null;
      }
    }, buttons[intent]);
}

/** Removes the first `pairs` pairs of a plan, or all of them. The cursor must be in its first cell. */
export async function clearByCursor(game, send, pairs?: number) {
  let cursor = at(0, 0);
  for (const target of (await game.plan()).slice(0, pairs).flat()) {
    const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
    const path = [...steps(target.row - cursor.row, "up", "down"), ...steps(target.col - cursor.col, "left", "right")];
    for (const intent of [...path, "select"]) await send(intent);
    cursor = target;
  }
}

/** The names of the open page's controls, text fields aside, that no steps from the focused one lead to. */
export async function controlsOutOfReach(game, send) {
  const controls = game.page.locator(".page :is(button, input[type]):enabled:visible");
  const focused = () => controls.evaluateAll((all) => all.indexOf(document.activeElement));
  const reached = new Set([await focused()]);
  for (const from of reached) {
    for (const direction of ["up", "down", "left", "right"]) {
      await controls.nth(from).focus();
      await send(direction);
      reached.add(await focused());
    }
  }
  const names = await controls.evaluateAll((all) =>
    all.map((control) => control.ariaLabel ?? (control.closest("label") ?? control).textContent),
  );
  return names.filter((_, index) => !reached.has(index));
}
