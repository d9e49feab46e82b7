// The page's own address, and its entries in the browser's history.

import { keptQuery, readAddress } from "../../modes/address-text.ts";

/** The state of the page's own entry in the history, once it has been opened. */
const VISITED = "visited";
/** The state of an extra entry on top of the page's own, which is there for Back to take away. */
const SPARE = "spare";

/** The values of a link that hold for the whole visit, and not only for its game. */
const VISIT_SETTINGS = ["lang", "theme", "festival"] as const;

let address = location.href;

export function linkTo(queryOrFragment: string): string {
  return location.origin + location.pathname + queryOrFragment;
}

const isVisitSetting = (name: string): boolean => VISIT_SETTINGS.some((kept) => kept === name);

function show(queryAndFragment: string): void {
  address = linkTo(queryAndFragment);
  if (address !== location.href) history.replaceState(history.state ?? VISITED, "", address);
}

/** Takes the game or replay out of the address, so that a reload does not open it again. */
export function forgetLink(): void {
  show(keptQuery(location.href, isVisitSetting));
}

/** Puts a room into the address, so that a reload comes back to it. Returns the link to send to others. */
export function showRoom(code: string): string {
  const kept = keptQuery(location.href, isVisitSetting);
  show(`${kept}${kept ? "&" : "?"}room=${code}`);
  return linkTo(`?room=${code}`);
}

/** Takes one of a link's settings out of the address, so that the player's own choice outlives a reload. */
export function forgetLinkValue(chosen: (typeof VISIT_SETTINGS)[number]): void {
  const { query, replay } = readAddress(location.href);
  if (query.has(chosen)) show(keptQuery(location.href, (name) => name !== chosen) + replay);
}

/** Whether this entry of the history has been opened before, as in a reload. Marks it for the next time. */
export function isRevisit(): boolean {
  const marked = history.state !== null;
  history.replaceState(history.state ?? VISITED, "");
  // Following the same link again keeps the mark too, but is a new visit. Only the type of navigation shows that.
  const [entry] = performance.getEntriesByType("navigation");
  const followed = entry instanceof PerformanceNavigationTiming && entry.type === "navigate";
  return marked && !followed && window.navigation?.activation?.navigationType !== "replace";
}

/**
 * Makes a phone's next Back stay in the game. Elsewhere Back is left alone, since a second entry
 * would stop Exit from closing the window.
 */
export function catchNextBack(): void {
  if (history.state !== VISITED || navigator.userActivation?.hasBeenActive === false) return;
  if (matchMedia("(pointer: coarse)").matches) history.pushState(SPARE, "");
}

/** `stepBack` returns false where there is nothing left to go back to but the site before. */
export function onBack(stepBack: () => boolean): void {
  addEventListener("popstate", ({ state }) => {
    // A new fragment arrives with no state.
    if (state !== VISITED) return;
    history.replaceState(VISITED, "", address);
    if (!stepBack()) history.back();
  });
}
