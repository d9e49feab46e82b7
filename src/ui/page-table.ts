// Which component draws each page. Only the way to a first board is loaded up front, and page-downloads.ts has the rest.
import type { FunctionComponent } from "preact";
import { type Lazy, lazyModule, preloaded } from "./lazy.ts";
import type { DOWNLOADS } from "./page-downloads.ts";
import { DealingPage, MenuPage, PreparingPage, UnsupportedPage } from "./pages/menu.tsx";
import { ConfirmRestartPage, PausePage, UnfinishedGamePage } from "./pages/pause.tsx";
import { isResult, type Page, type UiState } from "./state.ts";

/** A component gets its page's properties as props. */
export type PageTable<Names extends Page["name"]> = {
  readonly [Name in Names]: Lazy<FunctionComponent<Page & { name: Name }>>;
};

export type FirstPageName = "menu" | "unsupported" | "preparing" | "dealing" | "paused" | "confirm" | "choose";

type Downloads = typeof DOWNLOADS;

const FIRST_PAGES: PageTable<FirstPageName> = {
  menu: preloaded(MenuPage),
  unsupported: preloaded(UnsupportedPage),
  preparing: preloaded(PreparingPage),
  dealing: preloaded(DealingPage),
  paused: preloaded(PausePage),
  confirm: preloaded(ConfirmRestartPage),
  choose: preloaded(UnfinishedGamePage),
};

const LIST = lazyModule(() => import("./page-downloads.ts"))("DOWNLOADS");
const entries = new Map<string, Lazy<unknown>>();

/** An entry of the list, which loads the list first. A name always gives the same object. */
function listed<Name extends keyof Downloads>(name: Name): Downloads[Name] {
  const entry = entries.get(name) ?? {
    get: () => LIST.get()?.[name].get() ?? null,
    load: () => LIST.load().then(() => LIST.get()?.[name].load() ?? false),
  };
  entries.set(name, entry);
  return entry as Downloads[Name];
}

export const RESULT_PAGE = listed("won");
export const VERSUS_SCREEN = listed("versusScreen");
export const REFUSAL_MESSAGE = listed("refusalMessage");
export const ROOM_PARTS = listed("roomParts");

const isFirst = (name: string): name is FirstPageName => name in FIRST_PAGES;

/** In a room, the pause and the results have components of their own. */
export function componentFor(page: Page, { room }: UiState): Lazy<FunctionComponent<Page>> {
  const name = room && page.name === "paused" ? "roomMenu" : room && isResult(page) ? "podium" : page.name;
  // The tables' types pair each name with its props, but the compiler can't follow that through a lookup.
  return (isFirst(name) ? FIRST_PAGES[name] : listed(name)) as Lazy<FunctionComponent<Page>>;
}
