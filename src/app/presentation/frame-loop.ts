// The only frame loop. Each frame brings the session up to the present and draws it. It sleeps while nothing moves.

import { DUELS } from "../../content/campaign/duels.ts";
import type { Scenery } from "../../content/sceneries.ts";
import { CHAPTER_SCENERY } from "../../content/sceneries.ts";
import { THEMES } from "../../content/themes.ts";
import type { ThemeName } from "../../model/preferences.ts";
import { gameInfo } from "../../modes/game-info.ts";
import { levelPlace } from "../../progress/campaign.ts";
import { ChangeDetector } from "../../render/change-detector.ts";
import type { Frame, RenderSettings } from "../../render/frame.ts";
import { nextTask } from "../../tasks/time-slicing.ts";
import type { LakesideLoader } from "../lakeside/lakeside-loader.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import { isCelebrated } from "./celebration.ts";
import type { Display } from "./display.ts";
import type { GameArt } from "./game-art.ts";
import { downloadForGames } from "./game-downloads.ts";
import type { PagePresenter } from "./page-presenter.ts";
import type { Presenters } from "./presenters.ts";

type LoopParts = Readonly<{
  alerts: Alerts;
  router: Router;
  preferences: Preferences;
  art: GameArt;
  lakeside: LakesideLoader;
  display: Display;
  presenters: Presenters;
}>;

/** This long into a pause, the scene holds still and no further frame is drawn. */
const SETTLE_MS = 1200;
/** After this long with no input and no event in the game, frames are drawn this far apart, to spare the battery. */
const IDLE_AFTER_MS = 30_000;
const IDLE_FRAME_MS = 45;
/** After this many exceptions in a row, the game is paused and the player is told. */
const FAILURES_BORNE = 3;

/** A level or a duel has its chapter's scenery, both on its card and in play. Otherwise it is the theme's. */
function sceneryFor({ topPage, session }: Router, theme: ThemeName): Scenery {
  const game = session && gameInfo(session.setup.request);
  const level = topPage?.name === "level" ? levelPlace(topPage.number) : game?.level;
  const duel = topPage?.name === "duel" ? DUELS[topPage.number - 1] : game?.duel;
  const chapter = (level ?? duel)?.chapter;
  return chapter ? CHAPTER_SCENERY[chapter] : THEMES[theme].scenery;
}

export class FrameLoop {
  readonly #page: PagePresenter;
  readonly #parts: LoopParts;
  readonly #hasDownloads: () => boolean;
  readonly #settingsChanges = new ChangeDetector();
  /** Only a refresh of the page renews these, so that no frame has to ask the browser for anything. */
  #settings: RenderSettings | null = null;
  #frameRequest = 0;
  #lastFrameAt: number | null = null;
  #mayRestAt = 0;
  #idleAt = 0;
  #lastDrawAt = 0;
  #failuresInARow = 0;
  #preparationQueued = false;

  constructor(page: PagePresenter, parts: LoopParts) {
    this.#page = page;
    this.#parts = parts;
    this.#hasDownloads = downloadForGames(parts, () => page.requestRefresh());
  }

  start(): void {
    const { router, display } = this.#parts;
    router.setPictureReady(false);
    display.events.on("contextLost", () => this.#losePicture());
    display.events.on("redraw", () => this.#wake());
    // The faces are painted asynchronously, and a game must not wait in silence for a painting that has failed.
    addEventListener(
      "unhandledrejection",
      () => void (router.session && !router.pictureReady && this.#tellOfFailure()),
    );
    const stir = (): void => {
      this.#idleAt = performance.now() + IDLE_AFTER_MS;
    };
    for (const type of ["pointermove", "pointerdown", "keydown", "wheel"]) addEventListener(type, stir);
    this.#page.events.on("changed", stir);
    this.#page.events.on("refreshed", () => {
      this.#renewSettings();
      this.#wake();
    });
    // The shaders are compiled while the words and the faces are still on their way.
    this.#wake();
  }

  #wake(): void {
    this.#mayRestAt = performance.now() + SETTLE_MS;
    this.#parts.presenters.sceneClock.run(document.hidden || this.#parts.router.waiting ? 0 : 1);
    this.#frameRequest ||= requestAnimationFrame(this.#frame);
    if (this.#parts.router.preparing && this.#parts.art.current) void this.#prepare();
  }

  /** A game must not depend on an animation frame to get its picture ready. */
  async #prepare(): Promise<void> {
    if (this.#preparationQueued) return;
    this.#preparationQueued = true;
    await nextTask();
    this.#preparationQueued = false;
    if (this.#parts.router.preparing) this.#advance(false);
  }

  #losePicture(): void {
    this.#parts.router.setPictureReady(false);
    this.#parts.router.pause();
  }

  #tellOfFailure(): void {
    const { alerts } = this.#parts;
    if (!alerts.tellsOf("drawing")) alerts.raise({ kind: "trouble", trouble: "drawing" });
  }

  /** Brings the session up to the present and draws it. After an exception the next frame starts afresh. */
  #advance(draws: boolean): void {
    try {
      this.#parts.router.session?.catchUp();
      this.#page.followTime();
      this.#draw(draws);
      this.#failuresInARow = 0;
    } catch (error) {
      reportError(error);
      this.#settings = null;
      this.#failuresInARow++;
      if (this.#failuresInARow === FAILURES_BORNE) this.#losePicture();
      if (this.#failuresInARow >= FAILURES_BORNE) this.#tellOfFailure();
    }
  }

  /** The renderer looks at everything again when it gets a new object, so an unchanged one is kept. */
  #renewSettings(): RenderSettings {
    const { router, preferences, display } = this.#parts;
    const { reducedMotion, theme, settings } = preferences;
    const { lakeside } = this.#parts.lakeside;
    const next: RenderSettings = {
      ...display.size(),
      theme: THEMES[theme],
      scenery: sceneryFor(router, theme),
      sights: lakeside?.sights,
      looks: lakeside?.looks,
      highContrast: settings.highContrast,
      art: this.#parts.art.current,
      reducedMotion,
      quality: display.quality,
    };
    if (this.#settingsChanges.changed(...Object.values(next)) || !this.#settings) this.#settings = next;
    display.settings = this.#settings;
    return this.#settings;
  }

  readonly #frame = (): void => {
    const { router, display, presenters } = this.#parts;
    const { hidden } = document;
    const now = performance.now();
    const idle = now > this.#idleAt;
    const draws = !hidden && (!idle || now >= this.#lastDrawAt + IDLE_FRAME_MS);
    if (draws) this.#lastDrawAt = now;
    // Preparing a large board takes as long as a frame, so it is left to its own task.
    const leftToTask = this.#preparationQueued && router.preparing;
    if (!leftToTask) this.#advance(draws);

    const nothingMoves = router.covered || !display.canDraw || router.topPage?.name === "farewell";
    // Whatever ends a wait wakes the loop, and until then its frames would only delay a slow device.
    const waits = router.waiting && !this.#preparationQueued && this.#failuresInARow === 0;
    const rests = hidden || waits || this.#failuresInARow >= FAILURES_BORNE || (nothingMoves && now > this.#mayRestAt);
    if (this.#lastFrameAt !== null) display.governor.record(now - this.#lastFrameAt);
    // Frames that draw nothing say nothing of how quick the device is.
    this.#lastFrameAt = rests || idle ? null : now;
    if (rests) presenters.sceneClock.run(0);
    this.#frameRequest = rests ? 0 : requestAnimationFrame(this.#frame);
  };

  /** The canvas stays as it is while the player waits, so that a slow device spends its time on the faces. */
  #draw(onCanvas: boolean): void {
    const { router, display, art } = this.#parts;
    const { renderer } = display;
    if (router.waiting) renderer?.prepare(this.#present());
    if (!router.pictureReady && this.#hasDownloads() && renderer?.hasFaces(art.current)) router.setPictureReady(true);
    if (onCanvas && !router.waiting) renderer?.draw(this.#present());
  }

  /** What there is to draw now. It also moves the page's combo gauges. */
  #present(): Frame {
    const { router, presenters } = this.#parts;
    const settings = this.#settings ?? this.#renewSettings();
    const presenter = router.cellsLaid === null ? presenters.current : null;
    const boards = presenter?.frames(router.covered, router.inPlay !== null, settings.reducedMotion) ?? [];
    const celebration = presenter && isCelebrated(presenter.session) ? presenter.endedSeconds : null;
    for (let seat = 0; seat < boards.length; seat++) this.#page.screens.setGauge(seat, boards[seat].hud.combo);
    return { settings, seconds: presenters.sceneClock.ms / 1000, boards, celebration };
  }
}
