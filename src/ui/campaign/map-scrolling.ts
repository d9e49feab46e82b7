// Scrolls the map: after the focus, by the wheel and by dragging with the mouse. A finger scrolls it natively.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** For the browsers that measure the wheel in lines. */
const LINE_PIXELS = 30;

/** A glide becomes a jump under reduced motion. */
export function bringIntoView(part: Element | null | undefined, manner: "jump" | "glide"): void {
  const map = part?.closest(".map-scroller");
  if (!part || !map) return;
  const [box, frame] = [part, map].map((element) => element.getBoundingClientRect());
  map.scrollBy({
    left: box.x + box.width / 2 - (frame.x + frame.width / 2),
    top: box.y + box.height / 2 - (frame.y + frame.height / 2),
    behavior: manner === "glide" && !map.closest(".reduced-motion") ? "smooth" : "auto",
  });
}

/** Returns a function that stops watching the map's size. */
function followFocus(map: HTMLElement): () => void {
  let centred = map.querySelector("[aria-current=true]");
  map.addEventListener("focusin", ({ target, relatedTarget }) => {
    // A stop that is being pressed must stay under the pointer.
    if (!(target instanceof Element) || target.matches(":active")) return;
    centred = target;
    bringIntoView(target, relatedTarget ? "glide" : "jump");
  });
  const observer = new ResizeObserver(() => bringIntoView(centred, "jump"));
  observer.observe(map);
  return () => observer.disconnect();
}

function followMouse(map: HTMLElement): void {
  function turnWheel(event: WheelEvent): void {
    if (event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    map.scrollBy(event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS), 0);
  }
  map.addEventListener("wheel", turnWheel, { passive: false });

  let grip = { x: 0, y: 0 };
  map.addEventListener("pointerdown", ({ pointerType, pointerId, button, target, clientX, clientY }) => {
    if (pointerType !== "mouse" || button !== 0 || (target instanceof Element && target.closest(":enabled"))) return;
    grip = { x: map.scrollLeft + clientX, y: map.scrollTop + clientY };
    map.setPointerCapture(pointerId);
  });
  map.addEventListener("pointermove", ({ pointerType, pointerId, clientX, clientY }) => {
    if (pointerType === "mouse" && map.hasPointerCapture(pointerId)) map.scrollTo(grip.x - clientX, grip.y - clientY);
  });
}

/** The map opens at the player's current level. */
export function useMapScrolling(): RefObject<HTMLDivElement | null> {
  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!map.current) return;
    followMouse(map.current);
    return followFocus(map.current);
  }, []);
  return map;
}
