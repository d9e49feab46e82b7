// Downloads what only some games need: a theme of their own, or the hand that drags tiles. Such a game waits for it.

import { gameInfo } from "../../modes/game-info.ts";
import { PUSH_PARTS } from "../../ui/game/push-parts.ts";
import { lazyModule } from "../../ui/lazy.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";

export const HAND = lazyModule(() => import("../push/hand.ts"))("Hand");

type DownloadParts = Readonly<{ router: Router; preferences: Preferences; alerts: Alerts }>;

/** Returns a function that tells whether the game on screen has all that it needs. */
export function downloadForGames({ router, preferences, alerts }: DownloadParts, arrived: () => void): () => boolean {
  let pending = 0;
  const lacksHand = (): boolean => router.session?.setup.rules.rule !== undefined && !(HAND.get() && PUSH_PARTS.get());
  router.events.on("change", async () => {
    const { session } = router;
    const theme = preferences.borrowTheme(session ? gameInfo(session.setup.request).theme : undefined);
    if (!session || (!theme && (pending > 0 || !lacksHand()))) return;
    pending++;
    router.setPictureReady(false);
    await Promise.all([theme, ...(lacksHand() ? [HAND.load(), PUSH_PARTS.load()] : [])]);
    pending--;
    if (router.session === session && lacksHand()) {
      router.mainMenu();
      alerts.raise({ kind: "trouble", trouble: "download" });
    }
    arrived();
  });
  return () => pending === 0;
}
