// Gives the session on screen its presenter, and passes its events on to that.

import type { MatchEvent } from "../../model/events.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { Stopwatch } from "../platform/time.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Session } from "../session/session.ts";
import { MatchPresenter } from "./match-presenter.ts";

export class Presenters {
  /** The scenery's own clock. It stands still while no frames are drawn. */
  readonly sceneClock = new Stopwatch(0);
  readonly #router: Router;
  readonly #saves: SaveService;
  readonly #preferences: Preferences;
  /** A game keeps its presenter while a replay is watched over it. */
  readonly #bySession = new WeakMap<Session, MatchPresenter>();

  constructor(router: Router, launcher: GameLauncher, saves: SaveService, preferences: Preferences) {
    this.#router = router;
    this.#saves = saves;
    this.#preferences = preferences;
    launcher.events.on("update", (events) => this.#showEvents(events));
  }

  /** The presenter of the session on screen. */
  get current(): MatchPresenter | null {
    const { session } = this.#router;
    if (!session) return null;
    const presenter =
      this.#bySession.get(session) ??
      new MatchPresenter(session, this.sceneClock, this.#saves.library.summary, this.#preferences.settings);
    this.#bySession.set(session, presenter);
    return presenter;
  }

  #showEvents(events: readonly MatchEvent[]): void {
    const presenter = this.current;
    presenter?.showEvents(events);
    // The guide stays for the rest of this board, so that the tiles don't move under the player's hand.
    const learnt = presenter?.showsGuide && events.some((event) => event.type === "pairRemoved");
    if (learnt && !this.#preferences.settings.guideSeen) this.#preferences.change({ guideSeen: true });
    const introduction = presenter?.boards[0].lesson.finished && gameInfo(presenter.session.setup.request).introduction;
    const { introductionsSeen: seen = [] } = this.#preferences.settings;
    if (introduction && !seen.includes(introduction))
      this.#preferences.change({ introductionsSeen: [...seen, introduction] });
  }
}
