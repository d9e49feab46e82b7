// What the page's buttons can ask for. Each action is handed to the part that does it.

import { raceAgainst } from "#extra/match/race.ts";
import { judging } from "#extra/rules/judge.ts";
import type { Sound } from "../../audio/index.ts";
import { retrying } from "../../download/retrying.ts";
import type { Extras } from "../../extras/download.ts";
import { DEFAULT_SETTINGS } from "../../formats/settings.ts";
import { gameInLink, queryFor } from "../../modes/links.ts";
import { persistenceRefused } from "../../storage/persistent-storage.ts";
import type { Actions } from "../../ui/state.ts";
import type { CommunityLoader } from "../community/community-loader.ts";
import type { Alerts } from "../navigation/alerts.ts";
import { openLinkedGame } from "../navigation/open-link.ts";
import type { Rooms } from "../navigation/rooms.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { createTransfers } from "../persistence/transfer.ts";
import { setFullscreen, toggleFullscreen } from "../platform/fullscreen.ts";
import { freshToken, today } from "../platform/time.ts";
import type { Display } from "../presentation/display.ts";
import type { Presenters } from "../presentation/presenters.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import { JobSlot } from "../session/job-slot.ts";

type ActionParts = Readonly<{
  alerts: Alerts;
  extras: Extras;
  saves: SaveService;
  preferences: Preferences;
  router: Router;
  launcher: GameLauncher;
  rooms: Rooms;
  community: CommunityLoader;
  sound: Sound;
  display: Display;
  presenters: Presenters;
}>;

const loadStill = retrying(() => import("../presentation/still.ts"));

/** This is long enough to read the farewell, or to turn back. */
const FAREWELL_MS = 2500;

export function createActions(parts: ActionParts): Actions {
  const { alerts, extras, saves, preferences, router, launcher, rooms, sound, presenters } = parts;
  const boardCheck = new JobSlot();

  async function watchStored(resultId: string): Promise<void> {
    const { pages } = router;
    const replay = await saves.store.records.replay(resultId);
    // The player may have left the page while the replay was read.
    if (router.pages !== pages) return;
    if (replay) await launcher.watch(replay);
    else alerts.raise({ kind: "data", problem: { code: "replayMissing" } });
  }

  return {
    ...createTransfers(parts),
    toggleFullscreen,
    cue: (name) => sound.cue(name),
    reload: () => location.reload(),
    freshSeed: () => launcher.seeds.fresh(),
    community: () => parts.community.load(),
    today,
    resign: () => router.session?.play(0, { type: "resign" }),
    back: () => router.back(),
    mainMenu: () => router.mainMenu(),
    // In a room, playing again is for all of its players to agree on.
    restart: () => (rooms.visit ? rooms.visit.ask({ type: "ready", on: true }) : launcher.restart()),
    enterRoom: (which) => void rooms.enter(which),
    tellRoom: (request) => rooms.visit?.ask(request),
    watchSeat: (seat) => rooms.visit?.watch(seat),
    showLobby: () => rooms.visit?.showLobby(),
    accept: (request) => openLinkedGame(parts, request),
    retry: () => launcher.retry(),
    playOvertime: () => launcher.playOvertime(),
    nextRound: () => launcher.playNextRound(),
    play: (input, seat = 0) => router.inPlay?.play(seat, input),
    controlPlayback: (change) => router.session?.controlPlayback(change),
    dismissAlert: () => alerts.dismiss(),
    changeSettings: (change) => preferences.change(change),
    keepBoard: (name, plan) => saves.keepBoard(name, plan),
    askToKeepData: () => persistenceRefused(saves.store.shared, navigator.storage),
    removeBoard: (id) => saves.removeBoard(id),
    open(page) {
      alerts.dropRefusals();
      router.open(page);
    },
    skipGame() {
      launcher.discard();
      router.replaceAll([{ name: "menu" }, { name: "modes" }]);
      // Start would otherwise offer the skipped game again.
      preferences.change({ lastMode: DEFAULT_SETTINGS.lastMode, welcomed: true });
    },
    backToEditor() {
      launcher.discard();
      router.replaceAll([{ name: "menu" }, { name: "modes" }, { name: "editor" }]);
    },
    showMap(...pages) {
      router.replaceAll([{ name: "menu" }, { name: "modes" }, { name: "map" }, ...pages]);
    },
    start(request) {
      alerts.dropRefusals();
      launcher.start(request);
    },
    continueGame(saved) {
      alerts.dropRefusals();
      launcher.resume(saved.id);
    },
    chooseTheme(theme) {
      alerts.dropRefusals();
      void preferences.chooseTheme(theme);
    },
    tryBoard(request) {
      const linked = gameInLink(new URLSearchParams(queryFor(request)), { seed: freshToken(), date: today() });
      try {
        if (linked) openLinkedGame(parts, linked);
      } catch (error) {
        alerts.refuse(error);
      }
    },
    race() {
      const round = router.session?.round();
      if (round) launcher.withExtras(() => openLinkedGame(parts, raceAgainst(round)));
    },
    exit() {
      setFullscreen(false);
      router.replaceAll([{ name: "farewell" }]);
      const { pages } = router;
      setTimeout(() => void (router.pages === pages && window.close()), FAREWELL_MS);
    },
    dismissGuide() {
      if (presenters.current) presenters.current.showsGuide = false;
      preferences.change({ guideSeen: true });
    },
    enterName(result, name) {
      saves.enterName(result, name);
      preferences.change({ name });
    },
    watch(resultId) {
      const shown = resultId ? watchStored(resultId) : router.session && launcher.watch(router.session.replay());
      shown?.catch((error: unknown) => alerts.refuse(error));
    },
    share() {
      if (router.session) router.open({ name: "share", replay: router.session.replay() });
    },
    async paintStill(deal, layout) {
      const { settings } = parts.display;
      if (!settings?.art) throw new Error("Nothing has been drawn yet.");
      const [{ paintStill }] = await Promise.all([loadStill(), extras.load()]);
      return paintStill(deal, settings, layout);
    },
    judge(plan, seed, done) {
      let wanted = true;
      extras.load().then(
        () => wanted && boardCheck.run(judging({ ...plan, seed }), done, { deferred: true }),
        () => wanted && done("unknown"),
      );
      return () => {
        wanted = false;
        boardCheck.cancel();
      };
    },
  };
}
