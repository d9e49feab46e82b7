// Shows the app's state on the page and on the canvas, and runs the only frame loop.

import { DUELS } from "../content/campaign/duels.ts";
import { campaignLevel } from "../content/campaign/setup.ts";
import { CHAPTER_SCENERY, type Scenery } from "../content/sceneries.ts";
import { THEMES } from "../content/themes.ts";
import type { SeatEvent } from "../model/events.ts";
import type { Quality } from "../model/preferences.ts";
import { ChangeDetector } from "../render/change-detector.ts";
import type { RenderSettings } from "../render/frame.ts";
import type { Renderer } from "../render/renderer.ts";
import type { Screens } from "../ui/screens.tsx";
import type { UiState } from "../ui/state.ts";
import type { Alerts } from "./alerts.ts";
import type { Flow } from "./flow.ts";
import { fullscreenState } from "./fullscreen.ts";
import { Governor } from "./governor.ts";
import { isCelebrated } from "./hearing.ts";
import type { Keeper } from "./keeper.ts";
import type { Preferences } from "./preferences.ts";
import { Seating } from "./seating.ts";
import type { SurfaceSize } from "./surface.ts";
import type { Table } from "./table.ts";
import { Stopwatch, today } from "./time.ts";

type Parts = {
  flow: Flow;
  keeper: Keeper;
  preferences: Preferences;
  alerts: Alerts;
  screens: Screens;
  renderer: Renderer | null;
  size(): SurfaceSize;
};

/** After this long in a pause, the scene holds still and no frame is drawn. */
const SETTLE_MS = 1200;

const NO_FACES: UiState["faces"] = [];

export class Stage {
  readonly #parts: Parts;
  readonly #scenery = new Stopwatch(0);
  readonly #seatings = new WeakMap<Table, Seating>();
  readonly #governor = new Governor();
  readonly #stagingWatch = new ChangeDetector();
  #frameRequest = 0;
  #lastFrameAt: number | null = null;
  #stillAt = 0;
  /** Only a refresh changes it, so that no frame has to ask the browser. */
  #staging: RenderSettings | null = null;
  /** What the layout and the HUD were last worked out for. */
  #shown: { layout: string; seating: Seating | null; beat: string } = { layout: "", seating: null, beat: "" };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get seating(): Seating | null {
    const { flow, keeper, preferences } = this.#parts;
    const { table } = flow;
    if (!table) return null;
    const seating = this.#seatings.get(table) ?? new Seating(table, keeper.library, preferences.settings.guideSeen);
    this.#seatings.set(table, seating);
    return seating;
  }

  /** Since the game on the table ended, or 0. */
  get endedSeconds(): number {
    return this.seating?.endedSeconds(this.#seconds) ?? 0;
  }

  get #seconds(): number {
    return this.#scenery.ms / 1000;
  }

  get #quality(): Quality {
    const { preferences, renderer } = this.#parts;
    const { quality } = preferences.settings;
    return quality !== "automatic" ? quality : renderer?.inSoftware ? "low" : this.#governor.quality;
  }

  hear(events: readonly SeatEvent[]): void {
    const { seating } = this;
    const { preferences } = this.#parts;
    seating?.hear(events);
    // The strip stays for the rest of this board, so that the tiles don't move under the player's hand.
    const learnt = seating?.guide && events.some((event) => event.type === "pairRemoved");
    if (learnt && !preferences.settings.guideSeen) preferences.change({ guideSeen: true });
  }

  refresh(): void {
    const { flow, screens, size, preferences } = this.#parts;
    const { seating } = this;
    const { words } = preferences;
    this.#renewStaging();
    if (!words || (!seating && flow.pages.length === 0)) return;
    const surface = size();
    const insets = seating?.seats.map(({ view }) => view.inset);
    const layout = JSON.stringify([surface, seating?.guide, insets, words.language]);
    if (seating && (layout !== this.#shown.layout || seating !== this.#shown.seating)) {
      screens.show(this.#uiState(words));
      const areas = screens.boardAreas();
      if (areas.length === 0) return;
      seating.fit(areas, surface.pixelRatio);
    }
    const state = this.#uiState(words);
    screens.show(state);
    screens.announce(state);
    this.#shown = { layout, seating, beat: this.#beat(this.#seconds) };
    this.wake();
  }

  wake(): void {
    this.#stillAt = performance.now() + SETTLE_MS;
    this.#scenery.run(Number(!document.hidden));
    this.#frameRequest ||= requestAnimationFrame(this.#frame);
  }

  /** The chapter of a level or a duel, or else the theme's own. */
  #sceneryShown(): Scenery {
    const { flow, preferences } = this.#parts;
    const [page, request] = [flow.pages.at(-1), flow.table?.setup.request];
    const level = page?.name === "level" ? page.number : request?.mode === "challenge" ? request.number : null;
    const duel = page?.name === "duel" ? page.number : request?.mode === "versus" ? request.duel : null;
    const chapter = level ? campaignLevel(level).chapter : duel ? DUELS[duel - 1].chapter : null;
    return chapter ? CHAPTER_SCENERY[chapter] : THEMES[preferences.theme].scenery;
  }

  /** Changes whenever the passing of time alone changes the page. */
  #beat(seconds: number): string {
    const frameMs = this.#parts.preferences.settings.showFrameRate && this.#governor.frameMs;
    return `${frameMs} ${this.#governor.quality} ${this.seating?.beat(seconds)}`;
  }

  #uiState(words: Pick<UiState, "language" | "translate">): UiState {
    const { flow, keeper, preferences, alerts } = this.#parts;
    const { settings, reducedMotion, theme, loadingTheme, art } = preferences;
    return {
      pages: flow.pages,
      game: this.seating?.state(flow.covered, flow.cellsLaid, this.#seconds) ?? null,
      // Reading the library may raise an alert, so it comes first.
      library: keeper.library,
      alert: alerts.current,
      settings,
      ...words,
      reducedMotion,
      theme,
      loadingTheme,
      faces: art?.faces ?? NO_FACES,
      fullscreen: fullscreenState(),
      today: today(),
      frames: settings.showFrameRate ? { ms: this.#governor.frameMs, quality: this.#quality } : null,
    };
  }

  /** It stays the same object while it holds the same. */
  #renewStaging(): RenderSettings {
    const { preferences, size } = this.#parts;
    const { art, reducedMotion, theme, settings } = preferences;
    const [scenery, quality, { highContrast }] = [this.#sceneryShown(), this.#quality, settings];
    const next: RenderSettings = {
      ...size(),
      theme: THEMES[theme],
      scenery,
      highContrast,
      art,
      reducedMotion,
      quality,
    };
    if (this.#stagingWatch.changed(...Object.values(next)) || !this.#staging) this.#staging = next;
    return this.#staging;
  }

  readonly #frame = (): void => {
    const { flow, screens, renderer } = this.#parts;
    flow.table?.catchUp();
    const seconds = this.#seconds;
    if (this.#beat(seconds) !== this.#shown.beat) {
      flow.save();
      this.refresh();
    }
    const staging = this.#staging ?? this.#renewStaging();
    const { covered, table } = flow;
    const { hidden } = document;
    const seating = flow.cellsLaid === null ? this.seating : null;
    const boards = seating?.frames(covered, flow.inPlay !== null, staging.reducedMotion) ?? [];
    const celebration = table && isCelebrated(table) ? this.endedSeconds : null;
    for (let seat = 0; seat < boards.length; seat++) screens.setGauge(seat, boards[seat].hud.combo);
    if (!hidden) renderer?.draw({ staging, seconds, boards, celebration });
    const now = performance.now();
    const resting = covered || !renderer || flow.pages.at(-1)?.name === "farewell";
    const still = hidden || (resting && now > this.#stillAt);
    if (this.#lastFrameAt !== null) this.#governor.record(now - this.#lastFrameAt);
    this.#lastFrameAt = still ? null : now;
    if (still) this.#scenery.run(0);
    this.#frameRequest = still ? 0 : requestAnimationFrame(this.#frame);
  };
}
