// The page's own address.

export function linkTo(queryOrFragment: string): string {
  return location.origin + location.pathname + queryOrFragment;
}

/** Takes the game or replay out of the address, so that a reload does not open it again. */
export function forgetLink(): void {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => name === "lang" || name === "theme");
  const address = linkTo(kept.length > 0 ? `?${new URLSearchParams(kept)}` : "");
  if (address !== location.href) history.replaceState(null, "", address);
}

/** As opposed to coming by a link or a bookmark. */
export function cameBack(): boolean {
  const [entry] = performance.getEntriesByType("navigation");
  return entry instanceof PerformanceNavigationTiming && entry.type !== "navigate";
}
