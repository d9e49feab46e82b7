// Pauses the game when the player can't be looking at it, and keeps the screen on while they are.

import type { Router } from "../navigation/router.ts";
import type { PagePresenter } from "../presentation/page-presenter.ts";
import { createWakeLock } from "./wake-lock.ts";

export function followAttention(page: Pick<PagePresenter, "events">, router: Router): void {
  function pauseIfHidden(): void {
    if (document.hidden && !router.session?.online) router.pause();
  }
  router.events.on("change", () => void (router.inPlay && pauseIfHidden()));
  document.addEventListener("visibilitychange", () => {
    pauseIfHidden();
    if (document.hidden) router.session?.controlPlayback({ playing: false });
  });

  // An untimed game loses nothing meanwhile, and two people with gamepads play on without the focus.
  addEventListener("blur", () => {
    const boards = router.session?.boards;
    if (boards?.length === 1 && boards[0].hud().clock.leftMs !== null) router.pause();
  });

  // The browser takes the lock away from a hidden tab. Hiding refreshes the page, so it is asked for again afterwards.
  const keepAwake = createWakeLock();
  page.events.on("refreshed", () => {
    const watching = !router.topPage && router.session?.screenState().playback?.playing === true;
    keepAwake(!document.hidden && (router.inPlay !== null || watching));
  });
}
