// Renders the page from the state of all the other parts, whenever any of them has changed.

import { createNanoEvents } from "nanoevents";
import { ChangeDetector } from "../../render/change-detector.ts";
import { GOAL_PARTS } from "../../ui/game/goal-parts.ts";
import type { Screens } from "../../ui/screens.tsx";
import { createScreens } from "../../ui/screens.tsx";
import type { Actions, Library, UiState } from "../../ui/state.ts";
import type { CommunityLoader } from "../community/community-loader.ts";
import type { LakesideLoader } from "../lakeside/lakeside-loader.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Rooms } from "../navigation/rooms.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { fullscreenState } from "../platform/fullscreen.ts";
import { today } from "../platform/time.ts";
import { inWeChat } from "../platform/wechat.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Display } from "./display.ts";
import type { GameArt } from "./game-art.ts";
import type { MatchPresenter } from "./match-presenter.ts";
import type { Presenters } from "./presenters.ts";

type PageParts = Readonly<{
  alerts: Alerts;
  saves: SaveService;
  preferences: Preferences;
  router: Router;
  launcher: GameLauncher;
  rooms: Rooms;
  community: CommunityLoader;
  art: GameArt;
  lakeside: LakesideLoader;
  display: Display;
  presenters: Presenters;
}>;

const NO_FACES: UiState["faces"] = [];

export class PagePresenter {
  /** `changed` is raised for all but the passing of time. */
  readonly events = createNanoEvents<{ changed(): void; refreshed(): void }>();
  readonly screens: Screens;
  readonly #parts: PageParts;
  readonly #time = new ChangeDetector();
  #refreshQueued = false;
  #library: Library | null = null;
  /** What the page was last laid out and rendered for. */
  #shown: { layoutKey: string; presenter: MatchPresenter | null } | null = null;

  constructor(root: HTMLElement, actions: Actions, parts: PageParts) {
    const { alerts, saves, preferences, router, launcher, display } = parts;
    const requestRefresh = (): void => this.requestRefresh();
    this.#parts = parts;
    this.screens = createScreens(root, actions, {
      loaded: requestRefresh,
      failed(screenIsMissing: boolean): void {
        if (screenIsMissing) router.back();
        alerts.raise({ kind: "trouble", trouble: "download" });
      },
    });
    for (const { events } of [alerts, preferences, parts.art, parts.rooms, parts.community, parts.lakeside])
      events.on("change", requestRefresh);
    saves.events.on("change", requestRefresh);
    launcher.events.on("update", (events) => {
      if (parts.presenters.current?.changesPage(events) ?? true) requestRefresh();
    });
    display.events.on("resize", requestRefresh);
    router.events.on("change", () => {
      // Each page shows the store as it is when the page opens.
      if (router.cellsLaid === null) saves.invalidate();
      else {
        // Measuring forces the layout, which would otherwise be added to the work of the next frame.
        this.#refresh();
        root.getBoundingClientRect();
      }
    });
  }

  /** All that one input changes ends in a single refresh, which comes before anything else can read the page. */
  requestRefresh(): void {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    this.events.emit("changed");
    queueMicrotask(() => {
      this.#refreshQueued = false;
      this.#refresh();
    });
  }

  /** Call in every frame. It refreshes when the passing of time has changed something, such as the clock's seconds. */
  followTime(): void {
    if (this.#timeHasChanged() || !this.#shown) this.#refresh();
  }

  #refresh(): void {
    const { router, preferences, display, presenters } = this.#parts;
    const { words } = preferences;
    const presenter = presenters.current;
    if (!words || (!presenter && router.pages.length === 0)) return;
    const size = display.size();
    const insets = presenter?.boards.map(({ board }) => board.view().inset);
    const layoutKey = JSON.stringify([size, presenter?.showsGuide, insets, GOAL_PARTS.get() !== null, words.language]);
    // The boards are fitted to areas that the page lays out, so a new layout is rendered once just to be measured.
    if (presenter && (layoutKey !== this.#shown?.layoutKey || presenter !== this.#shown.presenter)) {
      this.screens.show(this.#state(words));
      const areas = this.screens.boardAreas();
      // The screen for several boards may still be downloading, and the countdown must not run unseen.
      presenter.session.setSuspended(areas.length === 0 || router.pages.length > 0);
      if (areas.length === 0) return;
      presenter.fit(areas, size.pixelRatio);
    }
    const state = this.#state(words);
    this.screens.show(state);
    this.screens.announce(state);
    this.#shown = { layoutKey, presenter };
    this.#timeHasChanged();
    this.events.emit("refreshed");
  }

  /** Since the last call. */
  #timeHasChanged(): boolean {
    const { preferences, display, presenters } = this.#parts;
    const { frameMs, quality } = display.governor;
    return this.#time.changed(
      preferences.settings.showFrameRate && frameMs,
      quality,
      ...(presenters.current?.timeFacts() ?? []),
    );
  }

  #state(words: Pick<UiState, "language" | "translate">): UiState {
    const { router, saves, preferences, alerts, display, presenters } = this.#parts;
    const { settings, reducedMotion, theme, loadingTheme } = preferences;
    // Reading the store sets damaged data aside, and in a tab that is being left nobody would be told of that.
    if (!this.#library || !document.hidden) this.#library = saves.library;
    return {
      pages: router.pages,
      // A large grid has been laid in steps with its faces, and must not be rendered again just for the wait.
      game: presenters.current?.pageState(router.covered && !router.preparing, router.cellsLaid) ?? null,
      room: this.#parts.rooms.visit?.state ?? null,
      community: this.#parts.community.community,
      lakeside: this.#parts.lakeside.lakeside,
      library: this.#library,
      alert: alerts.current,
      settings,
      ...words,
      reducedMotion,
      theme,
      loadingTheme,
      faces: this.#parts.art.current?.faces ?? NO_FACES,
      fullscreen: fullscreenState(),
      inWeChat: inWeChat(),
      today: today(),
      frames: settings.showFrameRate ? { ms: display.governor.frameMs, quality: display.quality } : null,
    };
  }
}
