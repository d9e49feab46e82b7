// What the screens can ask for, each handed to the part that does it.
import type { Sound } from "../audio/index.ts";
import { gameInLink, queryFor } from "../content/links.ts";
import { COUNTDOWN_MS } from "../content/versus.ts";
import { raceAgainst } from "../match/race.ts";
import { judging } from "../rules/index.ts";
import type { Actions } from "../ui/state.ts";
import type { Alerts } from "./alerts.ts";
import { openGame } from "./arrival.ts";
import type { Flow } from "./flow.ts";
import { setFullscreen, toggleFullscreen } from "./fullscreen.ts";
import { JobSlot } from "./job-slot.ts";
import type { Keeper } from "./keeper.ts";
import type { Preferences } from "./preferences.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import type { Seating } from "./seating.ts";
import { freshToken, today } from "./time.ts";
import { transfers } from "./transfer.ts";

type Parts = {
  flow: Flow;
  keeper: Keeper;
  preferences: Preferences;
  alerts: Alerts;
  sound: Sound;
  seating(): Seating | null;
  changed(): void;
};

/** Long enough to read the farewell, or to turn back. */
const FAREWELL_MS = 2500;

export function createActions(parts: Parts): Actions {
  const { flow, keeper, preferences, alerts, changed } = parts;
  const judge = new JobSlot();

  return {
    ...transfers(parts),
    toggleFullscreen,
    cue: (name) => parts.sound.cue(name),
    freshSeed: freshToken,
    back: () => flow.back(),
    mainMenu: () => flow.mainMenu(),
    restart: () => flow.restart(),
    send: (command, seat) => flow.send(command, seat),
    nextRound: () => flow.playNextRound(),
    dismissAlert: () => alerts.dismiss(),
    changeSettings: (change) => preferences.change(change),
    open(page) {
      alerts.dropPassing();
      flow.open(page);
    },
    showMap(...pages) {
      flow.showOnly({ name: "menu" }, { name: "modes" }, { name: "map" }, ...pages);
    },
    start(request) {
      alerts.dropPassing();
      flow.start(request);
    },
    continueGame(saved) {
      alerts.dropPassing();
      flow.continueGame(saved);
    },
    chooseTheme(theme) {
      alerts.dropPassing();
      void preferences.chooseTheme(theme);
    },
    tryBoard(request) {
      const linked = gameInLink(new URLSearchParams(queryFor(request)), { seed: freshToken(), date: today() });
      try {
        if (linked) openGame({ flow, store: keeper.store }, linked);
      } catch (error) {
        alerts.refuse(error);
      }
    },
    race() {
      const { table } = flow;
      if (table instanceof ReplayViewer)
        openGame({ flow, store: keeper.store }, raceAgainst(table.round, COUNTDOWN_MS));
    },
    exit() {
      setFullscreen(false);
      flow.showOnly({ name: "farewell" });
      const { pages } = flow;
      setTimeout(() => void (flow.pages === pages && window.close()), FAREWELL_MS);
    },
    dismissGuide() {
      const seating = parts.seating();
      if (seating) seating.guide = false;
      preferences.change({ guideSeen: true });
    },
    enterName(result, name) {
      keeper.enterName(result, name);
      preferences.change({ name });
    },
    watch(resultId) {
      const replay = resultId ? keeper.store.replay(resultId) : flow.table?.replay();
      if (replay) flow.watch(replay);
      keeper.invalidate();
      changed();
    },
    share() {
      const { table } = flow;
      if (table) flow.open({ name: "share", replay: table.replay() });
    },
    steer(change) {
      if (flow.table instanceof ReplayViewer) flow.table.steer(change);
    },
    keepBoard(name, plan) {
      keeper.keepBoard(name, plan);
      changed();
    },
    removeBoard(id) {
      keeper.removeBoard(id);
      changed();
    },
    judge(plan, seed, done) {
      judge.run(judging({ ...plan, seed }), done, { deferred: true });
      return () => judge.cancel();
    },
  };
}
