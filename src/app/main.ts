// Builds the parts once, from top to bottom, and opens what the address asks for.
// A part calls those above it directly, and reaches those below it only through the events that they subscribe to.

import { createSound } from "../audio/index.ts";
import { createExtras } from "../extras/download.ts";
import { Store } from "../storage/store.ts";
import { CommunityLoader } from "./community/community-loader.ts";
import { SeedSupply } from "./community/seed-supply.ts";
import { createActions } from "./controls/actions.ts";
import { connectControls } from "./controls/controls.ts";
import { LakesideLoader } from "./lakeside/lakeside-loader.ts";
import { Alerts } from "./navigation/alerts.ts";
import { loadLook, openAddress } from "./navigation/open-link.ts";
import { Rooms } from "./navigation/rooms.ts";
import { Router } from "./navigation/router.ts";
import { Preferences } from "./persistence/preferences.ts";
import { SaveService } from "./persistence/save-service.ts";
import { followAttention } from "./platform/attention.ts";
import { connectBrowser } from "./platform/browser-events.ts";
import { browserStorage } from "./platform/browser-storage.ts";
import { Display } from "./presentation/display.ts";
import { FrameLoop } from "./presentation/frame-loop.ts";
import { GameArt } from "./presentation/game-art.ts";
import { PagePresenter } from "./presentation/page-presenter.ts";
import { Presenters } from "./presentation/presenters.ts";
import { connectSound } from "./presentation/sound-presenter.ts";
import { GameLauncher } from "./session/game-launcher.ts";

const canvas = document.createElement("canvas");
const root = document.body.appendChild(document.createElement("main"));
canvas.ariaHidden = "true";
// It lies under index.html's opening screen, which goes when the canvas is first drawn.
document.body.prepend(canvas);

// What is kept for the player.
const alerts = new Alerts();
const store = new Store(
  browserStorage("localStorage"),
  browserStorage("sessionStorage"),
  browserStorage("indexedDB"),
  (trouble) => alerts.storageTrouble(trouble),
);
const saves = new SaveService(store);
const preferences = new Preferences(store, alerts);
// These downloads start now, so that they run while the rest is built.
const loading = Promise.all([loadLook(preferences), saves.open()]);

// Where the player is, and the game on screen.
const router = new Router();
const extras = createExtras();
const launcher = new GameLauncher(router, saves, preferences, alerts, new SeedSupply(store), extras);
const rooms = new Rooms({ router, launcher, saves, preferences }, alerts, extras);
const community = new CommunityLoader({ router, launcher, saves, preferences, alerts });

// The sound, the page and the picture.
const sound = createSound();
const lakeside = new LakesideLoader({ router, saves, preferences, sound });
const art = new GameArt(router, preferences, alerts);
const display = new Display(canvas, preferences);
const presenters = new Presenters(router, launcher, saves, preferences);
const parts = {
  alerts,
  saves,
  preferences,
  router,
  extras,
  launcher,
  rooms,
  community,
  sound,
  lakeside,
  art,
  display,
  presenters,
};
const page = new PagePresenter(root, createActions(parts), parts);
new FrameLoop(page, parts).start();
connectSound(page, parts);

// What the player and the browser do.
if (display.canDraw) connectControls(page, parts);
connectBrowser(page, parts);
followAttention(page, router);
// index.html may have turned the browser away already, and it tells the player of an error at the start.
if (document.body.dataset.screen !== "unsupported") openAddress(parts, display.canDraw, loading).catch(reportError);
