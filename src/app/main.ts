// Builds the parts, joins them, and opens what the address asks for.
import { createSound } from "../audio/index.ts";
import type { SeatEvent } from "../model/events.ts";
import { createRenderer } from "../render/renderer.ts";
import { Store } from "../storage/store.ts";
import { createScreens } from "../ui/screens.tsx";
import { createActions } from "./actions.ts";
import { catchNextBack, onBack } from "./address.ts";
import { Alerts } from "./alerts.ts";
import { arrive } from "./arrival.ts";
import { connectControls } from "./controls.ts";
import { Flow } from "./flow.ts";
import { Keeper } from "./keeper.ts";
import { keepOffline } from "./offline.ts";
import { Preferences } from "./preferences.ts";
import { Stage } from "./stage.ts";
import { watchSurface } from "./surface.ts";

/** Even reading the property throws where storage is blocked. */
function backend(name: "localStorage" | "sessionStorage"): Storage | null {
  try {
    return window[name];
  } catch {
    return null;
  }
}

let refreshQueued = false;

/** One refresh for all that an input causes, before anything else can read the page. */
function changed(events: readonly SeatEvent[] = []): void {
  if (events.length > 0) stage.hear(events);
  if (refreshQueued) return;
  refreshQueued = true;
  queueMicrotask(() => {
    refreshQueued = false;
    stage.refresh();
    if (flow.table) keepOffline();
    if (flow.table || flow.pages.length > 1) catchNextBack();
  });
}

const canvas = document.body.appendChild(document.createElement("canvas"));
const root = document.body.appendChild(document.createElement("main"));
canvas.ariaHidden = "true";

const sound = createSound();
const alerts = new Alerts(changed);
const store = new Store(backend("localStorage"), backend("sessionStorage"), (trouble) =>
  alerts.storageTrouble(trouble),
);
const keeper = new Keeper(store);
const preferences = new Preferences(store, {
  changed(): void {
    flow.applySettings();
    changed();
  },
  failed: (trouble) => alerts.raise({ kind: "trouble", trouble }),
});
const flow: Flow = new Flow({
  keeper,
  preferences,
  sound,
  changed,
  showNow(): void {
    stage.refresh();
    // Measuring makes the browser lay the page out.
    root.getBoundingClientRect();
  },
});
const parts = { flow, keeper, store, preferences, alerts, sound, changed };
const screens = createScreens(root, createActions({ ...parts, seating: () => stage.seating }), {
  loaded: changed,
  failed(): void {
    flow.back();
    alerts.raise({ kind: "trouble", trouble: "download" });
  },
});
// A board that can't be seen must not cost the player time.
const renderer = createRenderer(canvas, { redraw: () => stage.wake(), contextLost: () => flow.pause() });
const stage: Stage = new Stage({ ...parts, screens, renderer, size: watchSurface(canvas, () => changed()) });

document.addEventListener("fullscreenchange", () => changed());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) flow.hide();
  sound.setHidden(document.hidden);
  changed();
});
onBack(() => flow.retreat());
addEventListener("pagehide", () => flow.save());
addEventListener("storage", ({ key }) => {
  // Another tab saves its game every second, which only the menu shows.
  if (flow.table && key?.includes(".save.")) return;
  keeper.invalidate();
  changed();
});

flow.applySettings();
if (renderer) connectControls({ ...parts, stage });
void arrive(parts, renderer !== null);
