// Mouse, pen and touch on the board, as intentions.
import type { Point } from "../layout/camera.ts";

export type PointerIntents = {
  press(point: Point): void;
  spot(point: Point): void;
  hover(point: Point | null): void;
};

const LONG_PRESS_MS = 450;
/** In CSS pixels: a finger that has moved farther is not held still. */
const LONG_PRESS_SLOP = 10;

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

/** Listens on the page, for events within elements marked `data-board-surface`. */
export function listenToPointer(intents: PointerIntents): void {
  const onBoard = ({ target }: Event): boolean => target instanceof Element && !!target.closest("[data-board-surface]");
  let held: { at: Point; timer: number } | null = null;

  function release(): void {
    clearTimeout(held?.timer);
    held = null;
  }

  addEventListener("pointerdown", (event) => {
    release();
    if (!onBoard(event)) return;
    const at = pointOf(event);
    if (event.button === 2) intents.spot(at);
    if (event.button !== 0) return;
    intents.press(at);
    held = { at, timer: window.setTimeout(() => intents.spot(at), LONG_PRESS_MS) };
  });
  addEventListener("pointermove", (event) => {
    const at = pointOf(event);
    if (held && Math.hypot(at.x - held.at.x, at.y - held.at.y) > LONG_PRESS_SLOP) release();
    intents.hover(event.pointerType !== "touch" && onBoard(event) ? at : null);
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  document.documentElement.addEventListener("pointerleave", () => intents.hover(null));
  addEventListener("contextmenu", (event) => {
    if (onBoard(event)) event.preventDefault();
  });
}
