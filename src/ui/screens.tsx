// The page, as the app sees it.
import { render } from "preact";
import type { Box } from "../layout/camera.ts";
import type { HudView } from "../model/view.ts";
import { comboWindowMs } from "../rules/index.ts";
import { UiContext } from "./context.ts";
import { followFocus } from "./focus.ts";
import { Root, type SidePages } from "./root.tsx";
import { type Actions, isResult, isSidePage, type UiState } from "./state.ts";
import "./styles/index.css";

export type Screens = {
  /** At once, so that the page is complete when it returns. Only a side page may still have to load. */
  show(state: UiState): void;
  /** Call when a state has been shown with its camera. */
  announce(state: UiState): void;
  /** By seat. Empty while the screen for two boards loads. */
  boardAreas(): Box[];
  /** Call in every frame. It moves too often to go through the components. */
  setGauge(seat: number, combo: HudView["combo"]): void;
};

/** `loaded` and `failed` are about the side pages. A failure is told only while one is waited for. */
type Hooks = { loaded(): void; failed(): void };

/** The gauge is told where it will be after this long, and its transition in hud.css takes it there. */
const GAUGE_STEP_MS = 100;

/** A result stays the screen under whatever is opened from it. */
function screenName({ pages, game }: UiState): string {
  const page = pages.find(isResult) ?? pages.at(-1);
  return page?.name ?? (game?.playback ? "replay" : game?.hud.combat.countdownMs ? "countdown" : "playing");
}

/** The second half of a double click or tap must not press what a new page has put under it. */
function ignoreStrayClicks(root: HTMLElement): void {
  let clicked: Element | null = null;
  function check(event: MouseEvent): void {
    if (event.detail > 1 && clicked?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target instanceof Element) clicked = event.target.closest(".page");
  }
  root.addEventListener("click", check, true);
}

export function createScreens(root: HTMLElement, actions: Actions, hooks: Hooks): Screens {
  const moveFocus = followFocus(root);
  let sidePages: SidePages | null = null;
  let [loading, awaited] = [false, false];
  let gaugesMs: number[] = [];

  async function loadSidePages(): Promise<void> {
    if (sidePages || loading) return;
    loading = true;
    sidePages = await import("./side-pages.tsx").catch(() => null);
    loading = false;
    if (awaited) (sidePages ? hooks.loaded : hooks.failed)();
  }

  ignoreStrayClicks(root);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => void loadSidePages(), { once: true });

  return {
    show(state: UiState): void {
      const { translate: t, language, pages, game } = state;
      const html = document.documentElement;
      const page = pages.at(-1);
      awaited = !sidePages && ((page !== undefined && isSidePage(page)) || Boolean(game?.rival));
      if (awaited) void loadSidePages();
      if (html.lang !== language) html.lang = language;
      if (document.title !== t("app.title")) document.title = t("app.title");
      html.classList.toggle("reduced-motion", state.reducedMotion);
      html.classList.toggle("contrast", state.settings.highContrast);
      render(
        <UiContext.Provider value={{ state, actions, t }}>
          <Root sidePages={sidePages} />
        </UiContext.Provider>,
        root,
      );
      gaugesMs = [];
    },
    announce(state: UiState): void {
      // A game has ended when it has ended, whether or not its result has loaded.
      if (awaited && !state.pages.some(isResult)) return;
      if (!awaited) moveFocus(state);
      const screen = screenName(state);
      if (document.body.dataset.screen !== screen) document.body.dataset.screen = screen;
    },
    boardAreas: () => [...root.querySelectorAll(".board-area")].map((area) => area.getBoundingClientRect()),
    setGauge(seat: number, { count, leftMs, relaxed }: HudView["combo"]): void {
      const dueMs = count > 0 ? leftMs - (leftMs % GAUGE_STEP_MS) : 0;
      if (dueMs === gaugesMs[seat]) return;
      gaugesMs[seat] = dueMs;
      const part = dueMs / comboWindowMs(relaxed);
      document.getElementById(`combo-gauge-${seat}`)?.style.setProperty("translate", `${(part - 1) * 100}%`);
    },
  };
}
