// Answers what the browser does round the game: a hidden tab, Back, a closing page, and another tab's writes.

import type { Sound } from "../../audio/index.ts";
import { catchNextBack, forgetLink, onBack } from "../navigation/address.ts";
import type { Router } from "../navigation/router.ts";
import type { SaveService } from "../persistence/save-service.ts";
import type { Display } from "../presentation/display.ts";
import type { PagePresenter } from "../presentation/page-presenter.ts";
import { keepOffline } from "./offline.ts";

type BrowserParts = Readonly<{ router: Router; saves: SaveService; display: Display; sound: Sound }>;

export function connectBrowser(page: PagePresenter, { router, saves, display, sound }: BrowserParts): void {
  // A board that can't be seen must not cost the player time.
  function pauseIfHidden(): void {
    if (document.hidden) router.pause();
  }
  display.events.on("contextLost", () => router.pause());
  router.events.on("change", () => void (router.inPlay && pauseIfHidden()));
  document.addEventListener("visibilitychange", () => {
    pauseIfHidden();
    if (document.hidden) router.session?.controlPlayback({ playing: false });
    sound.setHidden(document.hidden);
    page.requestRefresh();
  });

  document.addEventListener("fullscreenchange", () => page.requestRefresh());
  addEventListener("pagehide", () => router.session?.save());
  addEventListener("storage", ({ key }) => {
    // Another tab saves its game every second, and only the menu shows that.
    if (!router.session || !key?.includes(".save.")) saves.invalidate();
  });

  onBack(() => router.stepOut());
  router.events.on("linkFinished", forgetLink);
  page.events.on("refreshed", () => {
    if (router.session) keepOffline();
    if (router.session || router.pages.length > 1) catchNextBack();
  });
}
