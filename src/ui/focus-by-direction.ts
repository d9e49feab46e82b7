// Moves the focus by direction, for arrow keys and gamepads.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type CursorMover = (down: number, across: number) => boolean;

const cursorMovers = new WeakMap<Element, CursorMover>();

/** Lets a control use the arrows for a cursor inside it. When `step` returns false, the focus leaves the control. */
export function useInnerCursor<T extends Element>(step: CursorMover): RefObject<T | null> {
  const control = useRef<T>(null);
  useLayoutEffect(() => void (control.current && cursorMovers.set(control.current, step)));
  return control;
}

/** Text fields, which have no `type`, are skipped: a gamepad can't type, and a stepper has buttons beside its field. */
const CONTROLS = "button, input[type]";
/** How much worse it is to be off to the side than to be far ahead. */
const SIDEWAYS_COST = 3;
/** Large enough that the focus leaves a panel's scrolling body only when no control in it lies ahead. */
const LEAVING_COST = 100_000;
const RANGE_STEPS = 20;
const SCROLL_PIXELS = 120;

function controls(): HTMLElement[] {
  const all = [...document.querySelectorAll<HTMLElement>(CONTROLS)];
  return all.filter(
    (control) => !control.closest("[aria-hidden], [inert], :disabled") && control.getClientRects().length > 0,
  );
}

function stepSlider(range: HTMLInputElement, across: number): void {
  range.valueAsNumber += (across * (Number(range.max) - Number(range.min))) / RANGE_STEPS;
  range.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lower is better. It is infinite for a control that lies behind the direction of travel. */
function costOf(from: DOMRect, to: DOMRect, down: number, across: number): number {
  const [near, far, side, otherSide] =
    down !== 0 ? (["top", "bottom", "left", "right"] as const) : (["left", "right", "top", "bottom"] as const);
  const ahead = down + across > 0 ? to[near] - from[far] : from[near] - to[far];
  const aside = Math.max(0, to[side] - from[otherSide], from[side] - to[otherSide]);
  const offCentre = Math.abs(to[side] + to[otherSide] - from[side] - from[otherSide]);
  return ahead < -4 ? Infinity : ahead + aside * SIDEWAYS_COST + offCentre / 100;
}

/** Returns whether anything moved. */
export function stepFocus(down: number, across: number): boolean {
  // The browser draws no ring for a focus that a gamepad gave.
  document.documentElement.classList.add("show-focus");
  const all = controls();
  const current = all.find((control) => control === document.activeElement);
  if (current && cursorMovers.get(current)?.(down, across)) return true;
  if (current instanceof HTMLInputElement && current.type === "range" && across !== 0) {
    stepSlider(current, across);
    return true;
  }
  // A control that has scrolled out of sight may lie farther away than the panel's header or footer, but is next in line.
  const leaves = (control: HTMLElement): boolean => current?.closest(".panel-body")?.contains(control) === false;
  const cost = (control: HTMLElement): number =>
    current
      ? costOf(current.getBoundingClientRect(), control.getBoundingClientRect(), down, across) +
        (leaves(control) ? LEAVING_COST : 0)
      : Number(!control.matches(".primary"));
  const next = all
    .filter((control) => control !== current && cost(control) < Infinity)
    .sort((first, second) => cost(first) - cost(second))
    .at(0);
  if (next) next.focus();
  else document.querySelector(".panel-body")?.scrollBy(0, down * SCROLL_PIXELS);
  return next !== undefined;
}

/** Returns whether a control had the focus. */
export function pressFocused(): boolean {
  const current = controls().find((control) => control === document.activeElement);
  current?.click();
  return current !== undefined;
}
