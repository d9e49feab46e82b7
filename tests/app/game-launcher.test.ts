// Games from their start to their result, with the real router, sessions and store, on a clock that the test moves.

import { createNanoEvents } from "nanoevents";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Alerts } from "../../src/app/navigation/alerts.ts";
import { Router } from "../../src/app/navigation/router.ts";
import { SaveService } from "../../src/app/persistence/save-service.ts";
import { freshToken } from "../../src/app/platform/time.ts";
import { heardEvents } from "../../src/app/presentation/sound-presenter.ts";
import { GameLauncher } from "../../src/app/session/game-launcher.ts";
import { COUNTDOWN_MS } from "../../src/content/rules.ts";
import { DownloadError } from "../../src/download/retrying.ts";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { customRequest } from "../../src/modes/descriptors/custom.ts";
import { firstRound } from "../../src/modes/descriptors/versus.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { readPlan } from "../../src/modes/plans.ts";
import { nextTask } from "../../src/tasks/time-slicing.ts";
import { move, press, typesOf } from "../support/games.ts";
import { openTab } from "../support/records.ts";

let nowMs = 0;

function pass(ms) {
  nowMs += ms;
  vi.advanceTimersByTime(ms);
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => nowMs);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function openApp(tab = openTab(), extras = { loaded: true, load: async () => {} }) {
  const { store } = tab;
  const preferences = {
    events: createNanoEvents(),
    settings: store.settings(),
    change(change) {
      this.settings = { ...this.settings, ...change };
      this.events.emit("change");
    },
  };
  const [router, alerts] = [new Router(), new Alerts()];
  const seeds = { fresh: freshToken, ranked: () => null };
  const launcher = new GameLauncher(router, new SaveService(store), preferences, alerts, seeds, extras);
  const heard = [];
  launcher.events.on("update", (events) => heard.push(...heardEvents(router.session, events)));
  /** The first board, in the shape that the helpers of games.ts play. */
  const own = {
    send: (input) => router.inPlay.play(0, input) ?? [],
    hud: () => router.session.boards[0].hud(),
    snapshot: () => router.session.boards[0].snapshot(),
  };
  function wait(ms) {
    pass(ms);
    router.session?.catchUp();
  }
  function clear() {
    while (router.inPlay) move(own);
  }
  return { alerts, tab, store, preferences, router, launcher, own, heard, wait, clear };
}

const small = (time = "0") => customRequest(readPlan({ board: "aabbcc", time }), "s");

test("a game is saved as it goes, and a win turns the save into a result and a replay that verifies", async () => {
  const { store, launcher, router, own, wait, clear, preferences } = openApp();
  launcher.start(small());
  move(own);
  expect(store.games.unfinishedGame().seats[0].snapshot.tally.pairs).toBe(1);
  wait(3000);
  clear();
  const [result] = store.records.summary.highlights;
  expect(result).toMatchObject({ mode: "custom", won: true, playedMs: 3000, score: 40 });
  expect([router.pages, store.games.unfinishedGame()]).toEqual([[{ name: "won", resultId: result.id }], null]);
  expect(verifyReplay(stamp(REPLAY, await store.records.replay(result.id)))).toEqual({
    ok: true,
    won: true,
    score: 40,
    playedMs: 3000,
  });
  expect(preferences.settings.lastMode).toBe("custom");
});

const large = () => customRequest(readPlan({ board: Array(11).fill("a".repeat(40)).join("/"), time: "0" }), "s");

test("a large board is dealt after the press, and each step of putting it on screen has a task of its own", async () => {
  const { launcher, router } = openApp();
  router.mainMenu();
  launcher.start(large());
  const steps = [[router.topPage.name, router.cellsLaid]];
  while (!router.inPlay) {
    await nextTask();
    steps.push([router.topPage?.name, router.cellsLaid]);
  }
  expect(steps[0]).toEqual(["dealing", null]);
  expect(steps.slice(-5)).toEqual([...[0, 200, 400, 600].map((laid) => ["dealing", laid]), [undefined, null]]);
});

test.each([0, 1, 2, 3])("going back %i tasks into a large deal keeps the unfinished game", async (tasks) => {
  const { store, launcher, router, own } = openApp();
  launcher.start(small());
  move(own);
  const { id } = store.games.unfinishedGame();
  router.mainMenu();
  launcher.start(large());
  for (let task = 0; task < tasks; task++) await nextTask();
  router.back();
  for (let task = 0; task < 20; task++) await nextTask();
  expect([router.topPage.name, router.session, store.games.unfinishedGame().id]).toEqual(["menu", null, id]);
});

test("a long game is saved once a second and in a pause, instead of at each press", async () => {
  const { store, launcher, router, own, wait } = openApp();
  const saved = () => store.games.unfinishedGame().seats[0].snapshot.tally.pairs;
  launcher.start(large());
  while (!router.inPlay) await nextTask();
  for (let pair = 0; pair < 202; pair++) move(own);
  expect(saved()).toBe(200);
  wait(1000);
  expect(saved()).toBe(202);
  move(own);
  router.pause();
  expect(saved()).toBe(203);
});

test.each([
  ["mode=challenge&level=1", false],
  ["mode=challenge&level=2", true],
  ["mode=versus&duel=1", true],
])("Restart in a friend's %s starts nothing that is still closed", (link, closed) => {
  const { launcher, router } = openApp();
  launcher.start(gameInLink(new URLSearchParams(`${link}&seed=s&beat=9000`), { seed: "", date: "2026-01-01" }));
  launcher.restart();
  const { seed, toBeat } = router.session.setup.request;
  expect([seed === "s", toBeat !== undefined]).toEqual([closed, closed]);
});

test("the clock stands still under a page, and a resumed game comes back paused where it was", () => {
  const first = openApp();
  first.launcher.start(small("10"));
  move(first.own);
  first.wait(4000);
  first.router.pause();
  first.wait(60_000);
  const second = openApp(openTab(first.tab.shared));
  second.launcher.resume(second.store.games.unfinishedGame().id);
  expect([second.router.topPage.name, second.own.hud().clock.leftMs]).toEqual(["paused", 6000]);
  second.router.back();
  second.wait(6000);
  expect(second.router.topPage.name).toBe("lost");
});

/** Two tabs on one game, which the second has taken over. Neither has heard of the other's writes. */
function twoTabs(request = small()) {
  const first = openApp();
  first.launcher.start(request);
  move(first.own);
  const second = openApp(openTab(first.tab.shared));
  const { id } = second.store.games.unfinishedGame();
  second.launcher.resume(id);
  second.router.back();
  return { first, second, id };
}

test.each([
  ["is closed", ({ router }) => router.session.save()],
  ["lets time pass", ({ wait }) => wait(5000)],
  ["is pressed", ({ own }) => press(own, 0, 2)],
  ["is paused", ({ router }) => router.pause()],
])("a stale tab that %s neither undoes progress nor revives the finished game", (_, act) => {
  for (const finished of [false, true]) {
    const { first, second } = twoTabs();
    if (finished) second.clear();
    else move(second.own);
    act(first);
    for (const { store } of [openTab(first.tab.shared), openTab(first.tab.shared, first.tab.own)]) {
      expect(store.games.unfinishedGame()?.seats[0].snapshot.tally.pairs).toBe(finished ? undefined : 2);
    }
  }
});

test("a stale tab lets go of the game, says so, and can take it back as far as it has got", () => {
  const { first, second, id } = twoTabs();
  move(second.own);
  press(first.own, 0, 2);
  expect([first.router.topPage.name, first.alerts.current.trouble]).toEqual(["menu", "otherTab"]);
  first.launcher.resume(id);
  expect(first.own.hud().pairsLeft).toBe(1);
  press(second.own, 0, 4);
  expect([first.router.topPage.name, second.router.topPage.name]).toEqual(["paused", "menu"]);
});

test("Continue on a stale menu does not bring a finished game back", () => {
  const { first, second, id } = twoTabs();
  second.clear();
  first.launcher.resume(id);
  expect([first.router.topPage.name, first.router.session]).toEqual(["menu", null]);
});

test("a new game in another tab leaves this tab's game running", () => {
  const first = openApp();
  first.launcher.start(small());
  openApp(openTab(first.tab.shared)).launcher.start(small());
  move(first.own);
  expect([first.alerts.current, first.store.games.all().length]).toEqual([null, 2]);
});

test.each([
  ["ended", ({ router }) => router.session.play(0, { type: "resign" })],
  ["restarted", ({ launcher }) => launcher.restart()],
  ["replaced from the menu", ({ router, launcher }) => [router.mainMenu(), launcher.start(small())]],
])("a Marathon that is %s leaves one result with its score, and a replay that verifies", async (_, giveUp) => {
  const app = openApp();
  app.launcher.start({ mode: "marathon", seed: "s" });
  move(app.own);
  app.router.pause();
  giveUp(app);
  const results = app.store.records.summary.highlights;
  expect(results).toMatchObject([{ level: "marathon", won: false, score: 10 }]);
  expect(verifyReplay(stamp(REPLAY, await app.store.records.replay(results[0].id)))).toMatchObject({
    ok: true,
    score: 10,
  });
});

test("a hint is asked for about the selected tile", () => {
  const { launcher, own } = openApp();
  launcher.start(small());
  press(own, 0, 5);
  own.send({ type: "use", item: "hint" });
  expect(own.snapshot().hint).toEqual({ from: { row: 0, col: 5 }, to: { row: 0, col: 4 } });
});

test("a new game replaces the unfinished one, from the menu and by Restart", () => {
  const { store, launcher, router } = openApp();
  launcher.start(small());
  router.mainMenu();
  launcher.start({ mode: "classic", level: "easy", seed: "linked", practice: true });
  launcher.restart();
  expect(store.games.all().map(({ replay }) => replay.setup.request)).toMatchObject([
    { mode: "classic", practice: false },
  ]);
});

test("the referee answers a hint without being asked again", () => {
  const { launcher, own } = openApp();
  launcher.start(small());
  own.send({ type: "use", item: "hint" });
  expect(own.hud()).toMatchObject({ stock: { hint: 2 }, status: { awaiting: "nothing" } });
});

test("a change of Relaxed combos reaches the board in mid-game", () => {
  const { launcher, own, preferences } = openApp();
  launcher.start(small());
  preferences.change({ relaxed: true });
  expect(own.hud().combo.relaxed).toBe(true);
});

test("a best of three against five saves its next round at once, and records every round's placings", async () => {
  const { store, launcher, router, wait, clear } = openApp();
  launcher.start(firstRound({ opponent: "easy", rivals: 5, rounds: 3, seed: "s" }));
  wait(COUNTDOWN_MS);
  clear();
  expect([router.topPage.name, store.games.unfinishedGame().replay.earlier.length]).toEqual(["round", 1]);
  launcher.playNextRound();
  wait(COUNTDOWN_MS);
  clear();
  expect([router.topPage.name, store.games.unfinishedGame()]).toEqual(["won", null]);
  const results = store.records.summary.highlights;
  expect(results.map(({ versus }) => versus.placings.map(({ place }) => place).join(""))).toEqual(["122222", "122222"]);
  expect(verifyReplay(stamp(REPLAY, await store.records.replay(results[0].id)))).toMatchObject({ ok: true, won: true });
});

test("of five computer players, nothing is heard that does not concern the player", () => {
  const { launcher, wait, heard } = openApp();
  launcher.start(firstRound({ opponent: "hard", rivals: 5, seed: "s" }));
  wait(200_000);
  expect(typesOf(heard)).toEqual([...Array(4).fill("countedDown"), "gameLost"]);
});

function awaitedExtras() {
  const extras = {
    loaded: false,
    load: () =>
      new Promise((resolve, reject) => {
        extras.arrive = () => resolve(Object.assign(extras, { loaded: true }));
        extras.fail = () => reject(new DownloadError());
      }),
  };
  return extras;
}

test("only a game that needs the extras waits for them, and not for a player who has moved on", async () => {
  const extras = awaitedExtras();
  const { launcher, router } = openApp(openTab(), extras);
  launcher.start(small());
  const { session } = router;
  expect(session.live).toBe(true);
  launcher.start(firstRound({ opponent: "easy", seed: "s" }));
  router.pause();
  extras.arrive();
  await vi.advanceTimersByTimeAsync(0);
  expect(router.session).toBe(session);
});

test("a save whose extras fail to arrive is kept, and is resumed on the next try", async () => {
  const first = openApp();
  first.launcher.start(firstRound({ opponent: "easy", seed: "s" }));
  const extras = awaitedExtras();
  const { launcher, router, alerts, store } = openApp(openTab(first.tab.shared), extras);
  const { id } = store.games.unfinishedGame();
  launcher.resume(id);
  extras.fail();
  await vi.advanceTimersByTimeAsync(0);
  expect([router.topPage.name, alerts.current.trouble]).toEqual(["menu", "download"]);
  launcher.resume(id);
  extras.arrive();
  await vi.advanceTimersByTimeAsync(0);
  expect([router.topPage.name, router.session.boards.length]).toEqual(["paused", 2]);
});

test("a plain game that replaces a Marathon waits for the extras, which it takes to end that", async () => {
  const first = openApp();
  first.launcher.start({ mode: "marathon", seed: "s" });
  move(first.own);
  const extras = awaitedExtras();
  const { launcher, router, store } = openApp(openTab(first.tab.shared), extras);
  launcher.start(small());
  expect(router.session).toBeNull();
  extras.arrive();
  await vi.advanceTimersByTimeAsync(0);
  expect([router.session.live, store.records.summary.totals.games]).toEqual([true, 1]);
});
