// Mouse, pen and touch on the board, as intentions.
import type { Point } from "../layout/camera.ts";

/** `board` is the value of the `data-board-surface` under it. A pen counts as a mouse. */
export type BoardPoint = Point & Readonly<{ board: number; device: "mouse" | "touch" }>;

export type PointerIntents = {
  press(point: BoardPoint): void;
  spot(point: BoardPoint): void;
  hover(point: BoardPoint | null): void;
  canPan(): boolean;
  /** Scales the board by `factor` about `from`, and carries that point to `to`. */
  pan(from: Point, to: Point, factor: number): void;
};

const LONG_PRESS_MS = 450;
/** In CSS pixels: a finger that has moved farther is not held still. */
const SLOP = 10;
/** A wheel's pixels for each doubling. */
const WHEEL_OCTAVE = 400;

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const apart = (first: Point, second: Point): number => Math.hypot(first.x - second.x, first.y - second.y);
const between = (first: Point, second: Point): Point => ({ x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 });
const onBoard = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest("[data-board-surface]") : null;

function boardPointOf(event: PointerEvent): BoardPoint | null {
  const board = onBoard(event)?.dataset.boardSurface;
  const device = event.pointerType === "touch" ? "touch" : "mouse";
  return board ? { ...pointOf(event), board: Number(board), device } : null;
}

/** Listens on the page, for events within elements marked `data-board-surface`. */
export function listenToPointer(intents: PointerIntents): void {
  const down = new Map<number, Point>();
  /** A lone pointer that has not moved yet. On a board that can be panned, a touch `waits` to press on release. */
  let still: { at: BoardPoint; timer: number; waits: boolean } | null = null;

  function stir(): void {
    clearTimeout(still?.timer);
    still = null;
  }

  addEventListener("pointerdown", (event) => {
    stir();
    if (event.isPrimary) down.clear();
    const at = boardPointOf(event);
    if (!at) return;
    if (event.button === 2) intents.spot(at);
    if (event.button !== 0) return;
    down.set(event.pointerId, at);
    const waits = event.pointerType === "touch" && intents.canPan();
    if (!waits) intents.press(at);
    if (down.size > 1) return;
    const timer = window.setTimeout(() => {
      if (still) still.waits = false;
      intents.spot(at);
    }, LONG_PRESS_MS);
    still = { at, timer, waits };
  });

  addEventListener("pointermove", (event) => {
    const [at, last] = [pointOf(event), down.get(event.pointerId)];
    intents.hover(event.pointerType === "touch" ? null : boardPointOf(event));
    if (!last || event.buttons === 0 || (still && apart(at, still.at) <= SLOP)) return;
    stir();
    down.set(event.pointerId, at);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) intents.pan(last, at, 1);
    else
      intents.pan(
        between(last, other),
        between(at, other),
        Math.max(1, apart(at, other)) / Math.max(1, apart(last, other)),
      );
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (down.delete(event.pointerId) && still?.waits && type === "pointerup") intents.press(still.at);
      stir();
    });
  }

  function zoom(event: WheelEvent): void {
    if (!onBoard(event)) return;
    // With Ctrl it is a pinch on a touchpad, which would zoom the page.
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    intents.pan(pointOf(event), pointOf(event), 2 ** (-pixels / WHEEL_OCTAVE));
  }
  addEventListener("wheel", zoom, { passive: false });
  document.documentElement.addEventListener("pointerleave", () => intents.hover(null));
  addEventListener("contextmenu", (event) => {
    if (onBoard(event)) event.preventDefault();
  });
}
