// Answers what the browser does round the game: a hidden tab, Back, a closing page, and another tab's writes.

import type { Sound } from "../../audio/index.ts";
import { catchNextBack, forgetLink, onBack } from "../navigation/address.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import type { PagePresenter } from "../presentation/page-presenter.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import { keepOffline } from "./offline.ts";

type BrowserParts = Readonly<{
  router: Router;
  launcher: GameLauncher;
  saves: SaveService;
  preferences: Preferences;
  sound: Sound;
}>;

export function connectBrowser(
  page: PagePresenter,
  { router, launcher, saves, preferences, sound }: BrowserParts,
): void {
  document.addEventListener("visibilitychange", () => {
    sound.setHidden(document.hidden);
    page.requestRefresh();
  });

  document.addEventListener("fullscreenchange", () => page.requestRefresh());
  addEventListener("pagehide", () => router.session?.save());
  addEventListener("storage", ({ key }) => {
    if (key?.includes(".settings.")) preferences.followStore();
    // Results and replays only pass through localStorage, and a migration moves thousands of them.
    if (key && /\.(result|replay)\./.test(key)) return;
    // Another tab saves its game every second, and only the menu shows that.
    if (!router.session || !key?.includes(".save.")) saves.invalidate();
  });
  // IndexedDB tells nobody of a write, so the tabs tell each other.
  const otherTabs = new BroadcastChannel("lianliankan.records");
  otherTabs.onmessage = (): void => void saves.store.records.refresh();
  saves.store.records.events.on("written", () => otherTabs.postMessage(null));

  // A tab that was frozen, or kept for the Back button, has missed what the others wrote meanwhile.
  function readStoreAgain(): void {
    preferences.followStore();
    saves.invalidate();
    void saves.open();
  }
  addEventListener("pageshow", ({ persisted }) => void (persisted && readStoreAgain()));
  document.addEventListener("visibilitychange", () => void (document.hidden || readStoreAgain()));

  onBack(() => router.stepOut());
  router.events.on("linkFinished", forgetLink);
  launcher.events.on("finished", forgetLink);
  page.events.on("refreshed", () => {
    if (router.session) keepOffline(preferences.languages);
    if (router.session || router.pages.length > 1) catchNextBack();
  });
}
