// The app's interface to the UI: it renders a state, moves the focus and sets body[data-screen].
import { render } from "preact";
import type { Box } from "../layout/camera.ts";
import type { HudView } from "../model/view.ts";
import { comboWindowMs } from "../rules/index.ts";
import { UiContext } from "./context.ts";
import { followFocus } from "./focus.ts";
import type { Lazy } from "./lazy.ts";
import { componentFor, REFUSAL_MESSAGE, RESULT_PAGE, ROOM_PARTS, VERSUS_SCREEN } from "./page-table.ts";
import { liveRound } from "./room-state.ts";
import { Root } from "./root.tsx";
import { type Actions, isResult, type Page, type UiState } from "./state.ts";
import "./styles/index.css";

export type Screens = {
  /** Renders at once, so the page is complete when it returns, unless a component must first be downloaded. */
  show(state: UiState): void;
  /** Moves the focus and sets data-screen. Call it once the state has been shown with its camera, so the grid is complete. */
  announce(state: UiState): void;
  /** By seat. Empty while the screen for several boards loads. */
  boardAreas(): Box[];
  /** Call in every frame. The combo gauge moves too often to be rendered by a component, so this sets its style directly. */
  setGauge(seat: number, combo: HudView["combo"]): void;
};

/** Called when a download ends, if the player is still waiting for it. Only an alert's words can fail with the screen whole. */
type Hooks = { loaded(): void; failed(screenIsMissing: boolean): void };

/** The gauge is told where it will be after this long, and its transition in hud.css takes it there. */
const GAUGE_STEP_MS = 100;

/** The first component that this state needs and that has not been downloaded. */
function missingComponent(state: UiState, skipsPage: boolean): Lazy<unknown> | undefined {
  const { pages, game, room, alert } = state;
  const page = skipsPage ? undefined : pages.at(-1);
  const needed = [
    game && game.boards.length > 1 ? VERSUS_SCREEN : undefined,
    room ? ROOM_PARTS : undefined,
    page && componentFor(page, state),
    alert && alert.kind !== "trouble" ? REFUSAL_MESSAGE : undefined,
  ];
  return needed.find((component) => component?.get() === null);
}

/** A result names the screen from the moment that its game ends, and under whatever is opened from it. */
function screenName(state: UiState, loading: boolean): string {
  const { pages, game } = state;
  const result = pages.find(isResult);
  if (result) return result.name;
  if (loading) return "loading";
  if (pages.length === 0 && liveRound(state)?.watching) return "watching";
  return pages.at(-1)?.name ?? (game?.playback ? "replay" : game?.hud.combat.countdownMs ? "countdown" : "playing");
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
  let awaited: Lazy<unknown> | undefined;
  let topPage: Page | undefined;
  /** A result whose download has failed is shown in a plain form. The next result tries the download again. */
  let failedResult: Page | undefined;
  let gaugesMs: number[] = [];

  async function waitFor(component: Lazy<unknown> | undefined): Promise<void> {
    if (component === awaited) return;
    awaited = component;
    if (!component) return;
    const loaded = await component.load();
    if (component !== awaited) return;
    awaited = undefined;
    const screenIsMissing = !loaded && component !== REFUSAL_MESSAGE;
    const resultIsMissing = screenIsMissing && isResult(topPage);
    if (resultIsMissing) failedResult = topPage;
    if (loaded || resultIsMissing) hooks.loaded();
    else hooks.failed(screenIsMissing);
  }

  ignoreStrayClicks(root);
  // A result must appear as soon as its game ends, so it is fetched just after the player first does anything.
  for (const type of ["pointerdown", "keydown", "gamepadconnected"])
    addEventListener(type, () => void setTimeout(RESULT_PAGE.load), { once: true });

  return {
    show(state: UiState): void {
      const { translate: t, language } = state;
      const html = document.documentElement;
      topPage = state.pages.at(-1);
      const resultFailed = topPage !== undefined && topPage === failedResult;
      void waitFor(missingComponent(state, resultFailed));
      if (html.lang !== language) html.lang = language;
      if (document.title !== t("app.title")) document.title = t("app.title");
      html.classList.toggle("reduced-motion", state.reducedMotion);
      html.classList.toggle("contrast", state.settings.highContrast);
      document.body.toggleAttribute("data-festival", state.game?.hud.festival.active === true);
      render(
        <UiContext.Provider value={{ state, actions, t }}>
          <Root resultFailed={resultFailed} />
        </UiContext.Provider>,
        root,
      );
      gaugesMs = [];
    },
    announce(state: UiState): void {
      const loading = awaited !== undefined;
      moveFocus(state, loading);
      const screen = screenName(state, loading);
      if (document.body.dataset.screen !== screen) document.body.dataset.screen = screen;
    },
    boardAreas: () => [...root.querySelectorAll(".board-area")].map((area) => area.getBoundingClientRect()),
    setGauge(seat: number, { count, leftMs, relaxed }: HudView["combo"]): void {
      const dueMs = count > 0 ? leftMs - (leftMs % GAUGE_STEP_MS) : 0;
      if (dueMs === gaugesMs[seat]) return;
      gaugesMs[seat] = dueMs;
      const part = dueMs / comboWindowMs(relaxed);
      document.getElementById(`combo-gauge-${seat}`)?.style.setProperty("transform", `translate(${(part - 1) * 100}%)`);
    },
  };
}
