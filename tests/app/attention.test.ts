// Focus, visibility and the wake lock, with stand-ins for the browser's objects.
import { createNanoEvents } from "nanoevents";
import { afterEach, expect, test, vi } from "vitest";
import { Router } from "../../src/app/navigation/router.ts";
import { followAttention } from "../../src/app/platform/attention.ts";
import { LocalSession } from "../../src/app/session/local-session.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { classic, custom, start } from "../support/games.ts";

afterEach(() => vi.unstubAllGlobals());

const versus = () => start(gameInLink(new URLSearchParams("mode=versus&opponent=easy&seed=s"), {}));
const sessionOf = ({ match }) => new LocalSession(match, { changed() {}, save() {} });

function play(game) {
  const [window, document] = [new EventTarget(), Object.assign(new EventTarget(), { hidden: false })];
  const locks = [];
  async function request() {
    const lock = { held: true, release: () => Object.assign(lock, { held: false }) };
    locks.push(lock);
    return lock;
  }
  vi.stubGlobal("document", document);
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const [router, events] = [new Router(), createNanoEvents()];
  followAttention({ events }, router);
  router.events.on("change", () => events.emit("refreshed"));
  router.replaceAll([], sessionOf(game));
  return { router, window, document, held: () => locks.map(({ held }) => held) };
}

test.each([
  ["Classic", classic, "paused"],
  ["an untimed game", () => custom("aabb", { time: "0" }), undefined],
  ["Versus", versus, undefined],
])("losing the focus pauses only a timed solo game: %s", (_, game, page) => {
  const { router, window } = play(game());
  window.dispatchEvent(new Event("blur"));
  expect(router.topPage?.name).toBe(page);
});

test("the screen is kept on in play, and again after a hidden tab", async () => {
  const { router, document, held } = play(classic());
  await expect.poll(held).toEqual([true]);
  document.hidden = true;
  document.dispatchEvent(new Event("visibilitychange"));
  await expect.poll(held).toEqual([false]);
  document.hidden = false;
  router.back();
  await expect.poll(held).toEqual([false, true]);
  router.mainMenu();
  await expect.poll(held).toEqual([false, false]);
});
