// Shows the app's state on the page and on the canvas, and runs the only frame loop.
import { campaignLevel } from "../content/campaign/setup.ts";
import { CHAPTER_SCENERY, type Scenery } from "../content/sceneries.ts";
import { THEMES } from "../content/themes.ts";
import type { GameEvent } from "../model/events.ts";
import type { Quality } from "../model/preferences.ts";
import type { BoardFrame } from "../render/frame.ts";
import type { Renderer } from "../render/renderer.ts";
import type { Screens } from "../ui/root.tsx";
import { COUNT_ENDS, type GameState, type UiState } from "../ui/state.ts";
import type { Alerts } from "./alerts.ts";
import type { Flow } from "./flow.ts";
import { fullscreenState } from "./fullscreen.ts";
import { Governor } from "./governor.ts";
import type { Keeper } from "./keeper.ts";
import { LiveGame } from "./live-game.ts";
import type { Preferences } from "./preferences.ts";
import { Seat } from "./seat.ts";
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
  readonly #seats = new WeakMap<Table, Seat>();
  readonly #governor = new Governor();
  #frameRequest = 0;
  #lastFrameAt: number | null = null;
  #stillAt = 0;
  /** What the layout and the HUD were last worked out for. */
  #shown: { layout: string; seat: Seat | null; beat: string } = { layout: "", seat: null, beat: "" };

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get seat(): Seat | null {
    const { table } = this.#parts.flow;
    if (!table) return null;
    const seat = this.#seats.get(table) ?? this.#newSeat(table);
    this.#seats.set(table, seat);
    return seat;
  }

  /** Since the game on the table ended, or 0. */
  get endedSeconds(): number {
    const seconds = this.#scenery.ms / 1000;
    return seconds - (this.seat?.endedAtSeconds ?? seconds);
  }

  get #quality(): Quality {
    const { preferences, renderer } = this.#parts;
    const { quality } = preferences.settings;
    return quality !== "automatic" ? quality : renderer?.inSoftware ? "low" : this.#governor.quality;
  }

  hear(events: readonly GameEvent[]): void {
    const { seat } = this;
    const { preferences } = this.#parts;
    seat?.hear(events);
    // The strip stays for the rest of this board, so that the tiles don't move under the player's hand.
    const learnt = seat?.guide && events.some((event) => event.type === "pairRemoved");
    if (learnt && !preferences.settings.guideSeen) preferences.change({ guideSeen: true });
  }

  refresh(): void {
    const { screens, size, preferences } = this.#parts;
    const { seat } = this;
    if (seat?.table.match.hud().status.outcome === "playing") seat.endedAtSeconds = null;
    else if (seat) seat.endedAtSeconds ??= this.#scenery.ms / 1000;
    const surface = size();
    const layout = JSON.stringify([surface, seat?.guide, seat?.view.inset, preferences.language]);
    if (seat && (layout !== this.#shown.layout || seat !== this.#shown.seat)) {
      screens.show(this.#uiState());
      const area = screens.boardArea();
      if (area) seat.fit(area, surface.pixelRatio);
    }
    const state = this.#uiState();
    screens.show(state);
    screens.announce(state);
    this.#shown = { layout, seat, beat: this.#beat() };
    this.wake();
  }

  wake(): void {
    this.#stillAt = performance.now() + SETTLE_MS;
    this.#scenery.run(Number(!document.hidden));
    this.#frameRequest ||= requestAnimationFrame(() => this.#frame());
  }

  /** A level teaches until it has been passed, and has no room for the strip of links. */
  #newSeat(table: Table): Seat {
    const { keeper, preferences } = this.#parts;
    const { request } = table.match.setup;
    const progress = request.mode === "challenge" ? keeper.library.campaign[request.number - 1] : null;
    const live = table instanceof LiveGame;
    return new Seat(
      table,
      live && !progress && !preferences.settings.guideSeen,
      live && progress?.stars === 0 ? progress.level.lesson : undefined,
    );
  }

  /** A level's chapter, or else the theme's own. */
  #sceneryShown(): Scenery {
    const { flow, preferences } = this.#parts;
    const [page, request] = [flow.pages.at(-1), flow.table?.match.setup.request];
    const number = page?.name === "level" ? page.number : request?.mode === "challenge" ? request.number : null;
    return number === null ? THEMES[preferences.theme].scenery : CHAPTER_SCENERY[campaignLevel(number).chapter];
  }

  /** Changes whenever the passing of time alone changes what the HUD shows. */
  #beat(): string {
    const { seat } = this;
    const frameMs = this.#parts.preferences.settings.showFrameRate && this.#governor.frameMs;
    if (!seat) return String(frameMs);
    const { leftMs, playedMs, stoppedMs } = seat.table.match.hud().clock;
    // The grid has to hide a face again when its veil falls.
    const glimpses = seat.view.tiles.filter((tile) => tile.glimpseEndsMs !== null).length;
    const seconds = leftMs === null ? Math.floor(playedMs / 1000) : Math.ceil(leftMs / 1000);
    const replayTenths = seat.table instanceof LiveGame ? 0 : Math.floor(seat.table.nowMs / 100);
    return [
      frameMs,
      glimpses,
      Math.ceil(stoppedMs / 1000),
      seconds,
      replayTenths,
      Math.min(COUNT_ENDS, this.endedSeconds),
    ].join();
  }

  #gameState(seat: Seat): GameState {
    const { table, cursor, notice, guide, lesson, suggestRelaxed } = seat;
    const { camera, zoomable } = seat.viewpoint;
    const { match } = table;
    const { covered } = this.#parts.flow;
    const { endedSeconds } = this;
    const board = { setup: match.setup, hud: match.hud(), view: match.view(), camera, zoomable, covered, cursor };
    return { ...board, notice, guide, lesson, suggestRelaxed, endedSeconds, ...table.extras() };
  }

  #uiState(): UiState {
    const { flow, keeper, preferences, alerts } = this.#parts;
    const { settings, language, calm, theme, loadingTheme, art } = preferences;
    const { seat } = this;
    return {
      pages: flow.pages,
      game: seat && this.#gameState(seat),
      // Reading the library may raise an alert, so it comes first.
      library: keeper.library,
      alert: alerts.current,
      settings,
      language,
      calm,
      theme,
      loadingTheme,
      faces: art?.faces ?? NO_FACES,
      fullscreen: fullscreenState(),
      today: today(),
      frames: settings.showFrameRate ? { ms: this.#governor.frameMs, quality: this.#quality } : null,
    };
  }

  #boardFrame(seat: Seat): BoardFrame | null {
    const { table, pointer, view } = seat;
    const camera = seat.viewpoint.drawnAt(table.nowMs, this.#parts.preferences.calm);
    const { covered, inPlay } = this.#parts.flow;
    const hover = inPlay && pointer ? seat.cellAt(pointer) : null;
    const cursor = inPlay && seat.onKeyboard ? seat.cursor : null;
    return camera && { view, hud: table.match.hud(), nowMs: table.nowMs, camera, covered, hover, cursor };
  }

  #frame(): void {
    const { flow, preferences, screens, renderer, size } = this.#parts;
    flow.table?.catchUp();
    if (this.#beat() !== this.#shown.beat) {
      flow.save();
      this.refresh();
    }
    const { seat } = this;
    const board = seat && this.#boardFrame(seat);
    const { art, calm, theme } = preferences;
    const celebration = seat && board?.hud.status.outcome === "won" ? this.endedSeconds : null;
    if (board) screens.setGauge(board.hud.combo.count > 0 ? board.hud.combo.gauge : 0);
    const resting = flow.covered || !renderer || flow.pages.at(-1)?.name === "farewell";
    const still = document.hidden || (resting && performance.now() > this.#stillAt);
    if (!document.hidden) {
      renderer?.draw({
        ...size(),
        seconds: this.#scenery.ms / 1000,
        theme: THEMES[theme],
        scenery: this.#sceneryShown(),
        highContrast: preferences.settings.highContrast,
        art,
        calm,
        quality: this.#quality,
        boards: board ? [board] : [],
        celebration,
      });
    }
    const now = performance.now();
    if (this.#lastFrameAt !== null) this.#governor.record(now - this.#lastFrameAt);
    this.#lastFrameAt = still ? null : now;
    if (still) this.#scenery.run(0);
    this.#frameRequest = still ? 0 : requestAnimationFrame(() => this.#frame());
  }
}
