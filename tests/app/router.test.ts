// The stack of pages, with a stand-in for the session.

import { expect, test, vi } from "vitest";
import { Router } from "../../src/app/navigation/router.ts";

function fakeSession(live = true) {
  return {
    live,
    outcome: null,
    suspended: null,
    closed: false,
    catchUp() {},
    setSuspended(suspended) {
      this.suspended = suspended;
    },
    close() {
      this.closed = true;
    },
  };
}

function routerAt(names, session = null) {
  const router = new Router();
  const finishedLinks = vi.fn();
  router.replaceAll(
    names.map((name) => ({ name })),
    session,
  );
  router.events.on("linkFinished", finishedLinks);
  return { router, finishedLinks, path: () => router.pages.map(({ name }) => name).join("/") };
}

test("pages stack up, and Back closes them one at a time as far as the menu", () => {
  const { router, path } = routerAt(["menu"]);
  for (const name of ["settings", "keys"]) router.open({ name });
  const paths = [1, 2, 3].map(() => {
    router.back();
    return path();
  });
  expect(paths).toEqual(["menu/settings", "menu", "menu"]);
});

test("a game runs and takes input exactly while no page is open", () => {
  const game = fakeSession();
  const { router } = routerAt([], game);
  const state = () => [router.inPlay, router.covered, game.suspended];
  expect(state()).toEqual([game, false, false]);
  router.pause();
  router.open({ name: "settings" });
  router.back();
  expect(state()).toEqual([null, true, true]);
  router.back();
  expect(state()).toEqual([game, false, false]);
});

test("a pause does not cover the result of a game that ran out of time just then", () => {
  const game = fakeSession();
  const { router, path } = routerAt([], game);
  game.catchUp = () => {
    game.outcome = "lost";
    router.showPages([{ name: "lost", resultId: "r" }]);
  };
  router.pause();
  expect([path(), router.covered]).toEqual(["lost", false]);
});

test("Back from a result closes the game, and is done with its link", () => {
  const game = fakeSession();
  const { router, path, finishedLinks } = routerAt([], game);
  router.showPages([{ name: "won", resultId: "r" }]);
  router.back();
  expect([path(), router.session, game.closed]).toEqual(["menu", null, true]);
  expect(finishedLinks).toHaveBeenCalledOnce();
});

test("a phone's Back steps out through the pause and the menu, and then leaves the site", () => {
  const { router, path } = routerAt([], fakeSession());
  expect([1, 2, 3].map(() => [router.stepOut(), path()])).toEqual([
    [true, "paused"],
    [true, "menu"],
    [false, "menu"],
  ]);
});

test("a replay takes no input, and leads back to where the first of several was opened", () => {
  const game = fakeSession();
  const { router, path } = routerAt(["paused", "records"], game);
  router.showReplay(fakeSession(false));
  router.showReplay(fakeSession(false));
  expect([path(), router.inPlay]).toEqual(["", null]);
  router.back();
  expect([path(), router.session, game.closed]).toEqual(["paused/records", game, false]);
});

test("a replay from a link leads back to the menu", () => {
  const { router, path, finishedLinks } = routerAt([]);
  router.showReplay(fakeSession(false));
  router.back();
  expect(path()).toBe("menu");
  expect(finishedLinks).toHaveBeenCalledOnce();
});

test("a new game closes both the replay and the game behind it", () => {
  const [game, replay] = [fakeSession(), fakeSession(false)];
  const { router } = routerAt(["paused"], game);
  router.showReplay(replay);
  router.replaceAll([], fakeSession());
  expect([game.closed, replay.closed]).toEqual([true, true]);
});

test("Back gives up a deal, but only pauses a new game whose grid is being laid", () => {
  const { router, path } = routerAt(["menu", "dealing"]);
  router.back();
  expect(path()).toBe("menu");
  router.replaceAll([{ name: "dealing", progress: 1, cellsLaid: 200 }], fakeSession());
  router.back();
  expect(path()).toBe("paused");
});

test("until the picture is ready a game takes no input and no time, whichever page is closed", () => {
  const session = fakeSession();
  const { router, path } = routerAt([], session);
  const state = () => [path(), router.inPlay, session.suspended];
  router.setPictureReady(false);
  expect(state()).toEqual(["preparing", null, true]);
  router.back();
  expect(state()).toEqual(["paused", null, true]);
  router.back();
  expect(state()).toEqual(["preparing", null, true]);
  router.setPictureReady(true);
  expect(state()).toEqual(["", session, false]);
});

test("a picture that gets ready leaves a pause alone, and a replay that waits for it can be left", () => {
  const { router, path } = routerAt(["paused"], fakeSession());
  router.setPictureReady(false);
  router.showReplay(fakeSession(false));
  expect(path()).toBe("preparing");
  router.back();
  router.setPictureReady(true);
  expect(path()).toBe("paused");
});
