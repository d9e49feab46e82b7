// Where the arrow keys and the gamepad lead on the map. Left and right follow a way, and up and down change ways.

function middleOf(element: Element): number {
  const { left, right } = element.getBoundingClientRect();
  return (left + right) / 2;
}

function openStops(within: Element | null, way: string | null | undefined): HTMLElement[] {
  return [...(within?.querySelectorAll<HTMLElement>(`[data-way=${way}] .stop:enabled`) ?? [])];
}

function nearestTo(stop: Element, others: HTMLElement[]): HTMLElement | undefined {
  const distance = (other: Element): number => Math.abs(middleOf(other) - middleOf(stop));
  return others.sort((first, second) => distance(first) - distance(second)).at(0);
}

/** A side path lies above its road. Beyond the two are the Back button and the chapters' tabs. */
function targetOf(stop: Element, down: number, across: number): HTMLElement | null | undefined {
  const map = stop.closest(".map");
  const way = stop.closest("[data-way]")?.getAttribute("data-way");
  const ahead = (stops: HTMLElement[]): HTMLElement[] =>
    stops.filter((other) => across * (middleOf(other) - middleOf(stop)) > 0);
  const chapter = stop.closest(".chapter");
  // At either end of a side path, the way goes on along the road.
  if (across !== 0)
    return (
      nearestTo(stop, ahead(openStops(way === "side" ? chapter : map, way))) ??
      nearestTo(stop, ahead(openStops(map, "road")))
    );
  const otherWay = down < 0 ? "side" : "road";
  const onOtherWay = way === otherWay ? undefined : nearestTo(stop, openStops(chapter, otherWay));
  return (
    onOtherWay ?? map?.querySelector<HTMLElement>(down < 0 ? ".panel-head button" : ".chapter-tab[aria-current=true]")
  );
}

/** Returns whether there was somewhere to go. */
export function stepFromStop(stop: Element | null, down: number, across: number): boolean {
  const target = stop && targetOf(stop, down, across);
  target?.focus({ preventScroll: true });
  return Boolean(target);
}
