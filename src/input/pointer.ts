// Turns mouse, pen and touch events on a board into intents.
import type { Point } from "../layout/camera.ts";

/** `board` is the value of the `data-board-surface` under it. A pen counts as a mouse. */
export type BoardPoint = Point & Readonly<{ board: number; device: "mouse" | "touch" }>;

export type PointerIntents = {
  press(point: BoardPoint): void;
  /** A right click or a long press, which highlights the tiles with the same face. */
  spot(point: BoardPoint): void;
  hover(point: BoardPoint | null): void;
  /** The pointer that pressed last has moved. Returns whether it drags a tile, in which case it does not pan. */
  drag(point: Point): boolean;
  /** That pointer has come up, or was `cancelled` by the browser or by a second finger. */
  release(cancelled: boolean): void;
  /** Whether a finger that comes down here may go on to pan the board. */
  canPan(point: BoardPoint, fingers: number): boolean;
  /** Scales the board by `factor` about `from`, and carries that point to `to`. */
  pan(from: Point, to: Point, factor: number): void;
};

const LONG_PRESS_MS = 450;
/** A pointer that has moved more than this many CSS pixels is dragging. */
const DRAG_THRESHOLD = 10;
/** Scrolling by this many pixels doubles or halves the zoom. */
const WHEEL_PIXELS_PER_DOUBLING = 400;

const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
const distance = (first: Point, second: Point): number => Math.hypot(first.x - second.x, first.y - second.y);
const midpoint = (first: Point, second: Point): Point => ({ x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 });
const boardSurfaceOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest("[data-board-surface]") : null;

function boardPointOf(event: PointerEvent): BoardPoint | null {
  const board = boardSurfaceOf(event)?.dataset.boardSurface;
  const device = event.pointerType === "touch" ? "touch" : "mouse";
  return board ? { ...pointOf(event), board: Number(board), device } : null;
}

/** Listens on the page, for events within elements marked `data-board-surface`. */
export function listenToPointer(intents: PointerIntents): void {
  const pointersDown = new Map<number, Point>();
  /**
   * The only pointer that is down, while it has not moved. On a board that can be panned, a touch presses on release,
   * because it may still become a drag.
   */
  let stationary: { at: BoardPoint; timer: number; pressOnRelease: boolean } | null = null;
  /** The id of the pointer that pressed last, while it is down. */
  let presser: number | null = null;

  function release(cancelled: boolean): void {
    if (presser !== null) intents.release(cancelled);
    presser = null;
  }

  function cancelLongPress(): void {
    clearTimeout(stationary?.timer);
    stationary = null;
  }

  addEventListener("pointerdown", (event) => {
    cancelLongPress();
    if (event.isPrimary) pointersDown.clear();
    const at = boardPointOf(event);
    if (!at) return;
    if (event.button === 2) intents.spot(at);
    if (event.button !== 0) return;
    pointersDown.set(event.pointerId, at);
    release(true);
    const pressOnRelease = event.pointerType === "touch" && intents.canPan(at, pointersDown.size);
    if (!pressOnRelease) {
      presser = event.pointerId;
      intents.press(at);
    }
    if (pointersDown.size > 1) return;
    const timer = window.setTimeout(() => {
      if (stationary) stationary.pressOnRelease = false;
      intents.spot(at);
    }, LONG_PRESS_MS);
    stationary = { at, timer, pressOnRelease };
  });

  addEventListener("pointermove", (event) => {
    const [at, last] = [pointOf(event), pointersDown.get(event.pointerId)];
    intents.hover(event.pointerType === "touch" ? null : boardPointOf(event));
    const dragsTile = event.pointerId === presser && event.buttons !== 0 && intents.drag(at);
    if (!last || event.buttons === 0 || (stationary && distance(at, stationary.at) <= DRAG_THRESHOLD)) return;
    cancelLongPress();
    pointersDown.set(event.pointerId, at);
    if (dragsTile) return;
    const other = [...pointersDown].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) intents.pan(last, at, 1);
    else
      intents.pan(
        midpoint(last, other),
        midpoint(at, other),
        Math.max(1, distance(at, other)) / Math.max(1, distance(last, other)),
      );
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (pointersDown.delete(event.pointerId) && stationary?.pressOnRelease && type === "pointerup") {
        presser = event.pointerId;
        intents.press(stationary.at);
      }
      if (event.pointerId === presser) release(type === "pointercancel");
      cancelLongPress();
    });
  }

  function zoom(event: WheelEvent): void {
    if (!boardSurfaceOf(event)) return;
    // A pinch on a touchpad arrives as a wheel event with Ctrl, which would otherwise zoom the whole page.
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    intents.pan(pointOf(event), pointOf(event), 2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING));
  }
  addEventListener("wheel", zoom, { passive: false });
  document.documentElement.addEventListener("pointerleave", () => intents.hover(null));
  addEventListener("contextmenu", (event) => {
    if (boardSurfaceOf(event)) event.preventDefault();
  });
}
