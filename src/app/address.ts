// The page's own address.

const VISITED = "visited";

export function linkTo(queryOrFragment: string): string {
  return location.origin + location.pathname + queryOrFragment;
}

/** Takes the game or replay out of the address, so that a reload does not open it again. */
export function forgetLink(): void {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => name === "lang" || name === "theme");
  const address = linkTo(kept.length > 0 ? `?${new URLSearchParams(kept)}` : "");
  if (address !== location.href) history.replaceState(VISITED, "", address);
}

/** Whether this entry of the history has been opened before, as in a reload. Marks it for the next time. */
export function cameBack(): boolean {
  const marked = history.state === VISITED;
  history.replaceState(VISITED, "");
  // The mark also outlives following the same link again, which only the navigation's type tells apart.
  const [entry] = performance.getEntriesByType("navigation");
  return marked && !(entry instanceof PerformanceNavigationTiming && entry.type === "navigate");
}
