// Deals a game without holding up a frame. A deal that takes long shows its progress on a page.

import { Match } from "../../match/match.ts";
import type { GameRequest, Setup } from "../../model/game.ts";
import { preparing } from "../../modes/dealing.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Job } from "../../rules/index.ts";
import { parseGrid } from "../../rules/index.ts";
import type { Page } from "../../ui/state.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import { JobSlot } from "./job-slot.ts";

/** A larger accessible grid is added to the page in steps, since 1,600 cells would hold up a frame for 0.1 s. */
const CELLS_AT_ONCE = 200;

/** Puts the match on screen, under these pages. */
type Show = (match: Match, pages: readonly Page[]) => void;

const layingPages = (cellsLaid: number): Page[] => [{ name: "dealing", progress: 1, cellsLaid }];

/** A large board stays under the dealing page while its grid is added. Each step takes about half a frame. */
function* laying(router: Router, setup: Setup, show: Show): Job<void> {
  const match = Match.start(setup);
  yield 1;
  const { rows, cols } = match.boards[0].view();
  yield 1;
  show(match, layingPages(0));
  for (let laid = 0; laid < rows * cols; laid += CELLS_AT_ONCE) {
    yield 1;
    router.showPages(layingPages(laid + CELLS_AT_ONCE));
  }
  yield 1;
  router.showPages([]);
}

/** Returns the function that deals. A new deal gives up the last one, and so does leaving the dealing page. */
export function createDealer(
  router: Router,
  preferences: Pick<Preferences, "settings" | "change">,
): (request: GameRequest, show: Show) => void {
  const slot = new JobSlot();
  router.events.on("change", () => {
    if (router.topPage?.name !== "dealing") slot.cancel();
  });

  return (request, show) => {
    const { pages, session } = router;
    const { plan, remembers, withSettings } = gameInfo(request);
    const large = parseGrid(plan.shape).cells.length > CELLS_AT_ONCE;

    function onProgress(progress: number): void {
      // The opening screen has a progress bar already, and a slow phone deals a board sooner than it renders a page.
      if (session || pages.length > 0) router.showPages([...pages, { name: "dealing", progress }]);
    }

    function onDealt(setup: Setup): void {
      preferences.change(remembers);
      if (large) slot.runStepwise(laying(router, setup, show));
      else show(Match.start(setup), []);
    }

    const deal = (): void => slot.run(preparing(withSettings(preferences.settings)), onDealt, { onProgress });
    // A small board is usually dealt within the press, and needs no page.
    if (large) {
      onProgress(0);
      slot.runLater(deal);
    } else deal();
  };
}
