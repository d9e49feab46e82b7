// Downloads what only some games need: a theme of their own, or the hand that drags tiles. Such a game waits for it.

import { gameInfo } from "../../modes/game-info.ts";
import { PUSH_PARTS } from "../../ui/game/push-parts.ts";
import { lazyModule } from "../../ui/lazy.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { Presenters } from "./presenters.ts";

const HAND = lazyModule(() => import("../push/hand.ts"))("Hand");

type DownloadParts = Readonly<{ router: Router; preferences: Preferences; alerts: Alerts; presenters: Presenters }>;

/** Returns a function that tells whether the game on screen has all that it needs. */
export function downloadForGames(parts: DownloadParts, arrived: () => void): () => boolean {
  const { router, preferences, alerts, presenters } = parts;
  let pending = 0;
  /** The session that was last made to wait. Holding it changes the page, which must not start its downloads again. */
  let waiting: Router["session"] = null;

  /** Gives each board under the push rule its hand. Returns false if that has yet to be downloaded. */
  function giveHands(): boolean {
    const [{ session }, Hand] = [router, PUSH_PARTS.get() && HAND.get()];
    if (!session?.setup.rules.rule) return true;
    if (Hand) for (const board of presenters.current?.boards ?? []) board.hand ??= new Hand(board, session);
    return Hand !== null;
  }

  router.events.on("change", async () => {
    const { session } = router;
    const theme = preferences.borrowTheme(session ? gameInfo(session.setup.request).theme : undefined);
    const needsHand = !giveHands();
    if (!session || !(theme || (needsHand && session !== waiting))) return;
    waiting = session;
    pending++;
    router.setPictureReady(false);
    await Promise.all([theme, ...(needsHand ? [HAND.load(), PUSH_PARTS.load()] : [])]);
    if (!giveHands() && router.session === session) {
      router.mainMenu();
      alerts.raise({ kind: "trouble", trouble: "download" });
    }
    pending--;
    arrived();
  });
  return () => pending === 0;
}
