// Puts sessions on screen: it deals a new game, resumes a saved one or opens a replay, and shows a game's result.

import { createNanoEvents } from "nanoevents";
import { retrying } from "../../download/retrying.ts";
import type { Extras } from "../../extras/download.ts";
import { isPlain } from "../../extras/needs.ts";
import { Match } from "../../match/match.ts";
import { standingsOf } from "../../match/standings.ts";
import { isGameEnd } from "../../model/events.ts";
import type { GameRequest } from "../../model/game.ts";
import { outcomeFor, overallPlacings } from "../../model/placings.ts";
import { peopleSeats } from "../../model/players.ts";
import type { Replay } from "../../model/replay.ts";
import { roundsOf } from "../../model/replay.ts";
import { preparing } from "../../modes/dealing.ts";
import { countsUnfinished, gameInfo, retried } from "../../modes/game-info.ts";
import { finish } from "../../rules/index.ts";
import type { Page } from "../../ui/state.ts";
import type { SeedSupply } from "../community/seed-supply.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { freshToken } from "../platform/time.ts";
import { createDealer } from "./dealer.ts";
import { LocalSession } from "./local-session.ts";
import type { Session, SessionListener } from "./session.ts";

const loadReplaySession = retrying(() => import("./replay-session.ts"));

/** A match, with the id under which it is saved. */
type SavedMatch = Readonly<{ id: string; match: Match }>;

type LauncherSettings = Pick<Preferences, "settings" | "change" | "events">;

type Seeds = Pick<SeedSupply, "fresh" | "ranked">;

type LauncherEvents = {
  /** The session on screen has changed. */
  update: SessionListener;
  /** The game on screen has ended. */
  finished(): void;
};

export class GameLauncher {
  readonly events = createNanoEvents<LauncherEvents>();
  readonly seeds: Seeds;
  readonly #router: Router;
  readonly #saves: SaveService;
  readonly #preferences: LauncherSettings;
  readonly #alerts: Alerts;
  readonly #extras: Extras;
  readonly #dealer: ReturnType<typeof createDealer>;
  /** The latest game that was put on screen, and the round that follows it in a best of three. */
  #latest: (SavedMatch & { session: Session; nextRound: SavedMatch | null }) | null = null;

  constructor(
    router: Router,
    saves: SaveService,
    preferences: LauncherSettings,
    alerts: Alerts,
    seeds: Seeds,
    extras: Extras,
  ) {
    this.seeds = seeds;
    this.#router = router;
    this.#saves = saves;
    this.#preferences = preferences;
    this.#alerts = alerts;
    this.#extras = extras;
    this.#dealer = createDealer(router, preferences);
    saves.events.on("change", () => this.#leaveIfTakenOver());
    preferences.events.on("change", () => this.#applyComboWindows());
    router.events.on("change", () => this.#leaveIfTakenOver());
  }

  /** The new game replaces the unfinished one that was on offer. A ranked game waits a moment for the server's seed. */
  start(request: GameRequest): void {
    if (!this.#extras.loaded && (!isPlain(request) || this.#unfinishedGameCounts())) {
      this.withExtras(() => this.start(request));
      return;
    }
    const { pages } = this.#router;
    const ranked = this.seeds.ranked(request);
    if (!ranked) this.#deal(request);
    // The player may have moved on during the wait.
    else void ranked.then((seeded) => void (this.#router.pages === pages && this.#deal(seeded)));
  }

  /** A friend's link opens only its own deal of a level that is still closed, so there Restart plays that deal again. */
  restart(): void {
    const request = this.#router.session?.setup.request;
    if (!request) return;
    const fresh = gameInfo(request).restarted(this.seeds.fresh());
    const closed = request.toBeat && gameInfo(fresh).lockedBecause(this.#saves.library.summary);
    this.start(closed ? retried(request) : fresh);
  }

  retry(): void {
    const { session } = this.#router;
    if (session) this.start(retried(session.setup.request));
  }

  /** Closes the game on screen and removes its save. The caller must show something else next. */
  discard(): void {
    const latest = this.#latest;
    if (latest?.session !== this.#router.session) return;
    this.#router.closeSession();
    this.#giveUp(latest.id);
  }

  /** Takes the game over from any other tab, in its latest state. It may have been finished there in the meantime. */
  resume(id: string): void {
    const { games } = this.#saves.store;
    this.#router.closeSession();
    const saved = games.game(id);
    if (!saved) {
      this.#router.mainMenu();
      return;
    }
    const { request, rules } = saved.replay.setup;
    if (!this.#extras.loaded && !isPlain(request, rules)) {
      this.withExtras(() => this.resume(id));
      return;
    }
    games.claim(id, freshToken());
    this.#show({ id, match: Match.resume(saved) }, [{ name: "paused" }]);
  }

  playNextRound(): void {
    const latest = this.#latest;
    if (latest?.nextRound && latest.session === this.#router.session) this.#show(latest.nextRound, []);
  }

  /** Plays on the game on screen, whose time has run out. */
  playOvertime(): void {
    const latest = this.#latest;
    const match = latest?.session === this.#router.session ? latest.match.inOvertime() : null;
    if (match) this.#show({ id: freshToken(), match }, []);
  }

  /** Rejects if the replay's player can't be downloaded. */
  async watch(replay: Replay): Promise<void> {
    const { pages } = this.#router;
    const [{ ReplaySession }] = await Promise.all([loadReplaySession(), this.#extras.load()]);
    // The player may have moved on during the download.
    if (this.#router.pages !== pages) return;
    this.#router.showReplay(new ReplaySession(replay, (events) => this.events.emit("update", events)));
  }

  /** Goes on when the extras have arrived, unless the player has moved on. If they fail, an alert says so. */
  withExtras(goOn: () => void): void {
    const router = this.#router;
    const { pages } = router;
    this.#extras.load().then(
      () => router.pages === pages && goOn(),
      (error: unknown) => {
        // A link has no screen to stay on.
        if (!router.session && !router.topPage) router.mainMenu();
        this.#alerts.refuse(error);
      },
    );
  }

  #deal(request: GameRequest): void {
    const router = this.#router;
    const latest = this.#latest;
    const replacedId = latest?.session === router.session ? latest.id : this.#saves.store.games.unfinishedGame()?.id;
    this.#dealer(request, (match, pages) => {
      // Closing a game saves it, so that has to come before its save is removed.
      router.closeSession();
      if (replacedId) this.#giveUp(replacedId);
      this.#show({ id: freshToken(), match }, pages);
    });
  }

  /** Such a game is played to its end when another replaces it, which takes its rules. */
  #unfinishedGameCounts(): boolean {
    const saved = this.#saves.store.games.unfinishedGame();
    return Boolean(saved && gameInfo(saved.replay.setup.request).leaderboard?.countsLosses);
  }

  /** Removes an unfinished game. One whose score counts however it ends, as a Marathon's does, leaves its result. */
  #giveUp(id: string): void {
    const { games } = this.#saves.store;
    const saved = games.game(id);
    if (!saved || !countsUnfinished(gameInfo(saved.replay.setup.request), saved.seats[0].snapshot.tally.score)) {
      games.removeGame(id);
      return;
    }
    games.claim(id, freshToken());
    const match = Match.resume(saved);
    match.submit(0, { type: "resign" });
    this.#saves.finishGame(id, match);
  }

  /** If another tab has continued the game on screen, this one lets go of it and says so. Returns whether it has. */
  #leaveIfTakenOver(): boolean {
    const latest = this.#latest;
    if (latest?.session !== this.#router.session || this.#saves.store.games.owns(latest.id)) return false;
    this.#latest = null;
    this.#router.mainMenu();
    this.#alerts.raise({ kind: "trouble", trouble: "otherTab" });
    return true;
  }

  #show({ id, match }: SavedMatch, pages: readonly Page[]): void {
    const session: LocalSession = new LocalSession(match, {
      save: (state) => this.#saves.saveGame(id, state),
      changed: (events) => {
        if (this.#router.session !== session || this.#leaveIfTakenOver()) return;
        if (match.over && events.some(isGameEnd)) this.#showResult({ id, match }, session);
        this.events.emit("update", events);
      },
    });
    this.#router.replaceAll(pages, session);
    this.#latest = { id, match, session, nextRound: null };
    this.#applyComboWindows();
    session.startWork();
  }

  /** The next round of a match is dealt and saved at once, so that leaving between rounds loses nothing. */
  #showResult({ id, match }: SavedMatch, session: Session): void {
    const resultId = this.#saves.finishGame(id, match).id;
    const { nextRound, series } = gameInfo(match.setup.request);
    const placings = standingsOf(match.boards);
    const request = nextRound(placings);
    if (request) {
      const next = Match.start(finish(preparing(request)), gameInfo(request).players, roundsOf(match.replay()));
      this.#latest = { id, match, session, nextRound: { id, match: next } };
      this.#saves.saveGame(id, next.state());
    }
    const outcome = series ? outcomeFor(overallPlacings([...series.past, placings]), 0) : session.outcome;
    this.#router.showPages([{ name: request || !outcome ? "round" : outcome, resultId }]);
    this.events.emit("finished");
  }

  /** Each person's Relaxed combos setting goes to their board as an input, so that a replay has it too. */
  #applyComboWindows(): void {
    const { session } = this.#router;
    if (!session?.live || session.online) return;
    const { relaxed, versus } = this.#preferences.settings;
    const { players, pace } = gameInfo(session.setup.request);
    for (const seat of peopleSeats(players)) {
      const on = pace === "leisurely" || (seat === 0 ? relaxed : versus.relaxed);
      if (session.boards[seat].hud().combo.relaxed !== on) session.play(seat, { type: "relax", on });
    }
  }
}
