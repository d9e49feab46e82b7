// A seeded monkey in front of the real page: mouse and keys, among resizes, pauses, reloads, hidden tabs,
// lost contexts, second tabs and full storage.
import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { createRandom, findLinks, parseGrid, pick, shuffled } from "../../src/rules/index.ts";

const LINKS = [
  "mode=classic",
  "mode=custom&rows=3&cols=4&time=30&shift=down",
  "mode=custom&board=a%23/%23a",
  "mode=zen&rows=4&cols=4",
  "mode=daily",
  "mode=marathon",
  "mode=challenge&level=1",
  "mode=challenge&level=19",
  "mode=versus&opponent=hard&rounds=3",
  "mode=versus&opponent=human",
  "mode=versus&duel=1",
];
const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Tab w a s d h r b t z y n j l g m".split(" ");
const SIZES = [
  [640, 400],
  [390, 664],
  [844, 390],
  [800, 600],
];
/** These would close the window, leave it, or open the system's own dialogs. */
const SPARED = /^(Exit|Fullscreen|Export|Save the replay)/;

/** Runs in the page. */
async function observe(spared) {
  const boards = [...document.querySelectorAll("[role=grid]")].map((grid) =>
    [...grid.children].map((row) => [...row.children].map(({ dataset }) => ({ ...dataset }))),
  );
  const buttons = [...document.querySelectorAll("button:enabled, input:is([type=radio], [type=checkbox])")].flatMap(
    (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const centre = { x: x + width / 2, y: y + height / 2 };
      const name = control.ariaLabel ?? control.textContent;
      const reachable = control.contains(document.elementFromPoint(centre.x, centre.y));
      // The monkey reads English.
      return reachable && !new RegExp(spared).test(name) && !control.parentElement.querySelector("[lang]")
        ? [centre]
        : [];
    },
  );
  const { screen } = document.body.dataset;
  const hasWayOn = document.querySelector(".page button, .tools button:not([inert])") !== null;
  // A result leaves localStorage only after the database has it, so looking in this order misses none.
  const stored = Object.keys(localStorage);
  const answerTo = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answerTo(indexedDB.open("lianliankan"));
  const archived = await answerTo(database.transaction("results").objectStore("results").getAllKeys());
  database.close();
  const waiting = stored.flatMap((key) => key.match(/(?<=^lianliankan\.result\.).*/) ?? []);
  return {
    screen,
    boards,
    buttons,
    hasWayOn,
    results: [...new Set([...waiting, ...archived])],
    damaged: [...stored, ...Object.keys(sessionStorage)].filter((key) => key.startsWith("lianliankan.damaged.")),
  };
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Fills localStorage to its last character, as another page of the same site might, or gives the room back. */
function setLocalStorageFull(full) {
  for (const key of Object.keys(localStorage)) if (key.startsWith("filler ")) localStorage.removeItem(key);
  for (let size = 1 << 22, key = 0; full && size >= 1; ) {
    try {
      localStorage.setItem(`filler ${key++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

async function loseContext() {
  const canvas = document.querySelector("canvas");
  const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
  const next = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
  await Promise.all([next("webglcontextlost"), extension.loseContext()]);
  // A context can be restored only after its loss has been handled, in a later task.
  await fetch("icons/apple-touch-180.png");
  await Promise.all([next("webglcontextrestored"), extension.restoreContext()]);
}

/** A hidden or frozen tile counts as a wall. */
function movesOn(board) {
  const symbol = ({ cell, face }) => (cell === "empty" ? "." : cell === "tile" && face ? face : "#");
  return findLinks(parseGrid(board.map((row) => row.map(symbol).join("")).join("/")));
}

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const hasEnded = (seen, before) =>
  ["playing", "countdown"].includes(before.screen) && ["won", "lost", "drawn", "round"].includes(seen.screen);

function inspect(seen, before) {
  assert(seen.hasWayOn, `nothing can be pressed on “${seen.screen}”`);
  assert.deepEqual(seen.damaged, [], "the game set its own data aside as damaged");
  assert.deepEqual(
    before.results.filter((key) => !seen.results.includes(key)),
    [],
    "a record was lost",
  );
  for (const cells of seen.boards.map((board) => board.flat())) {
    if (cells.some(({ cell }) => cell === "veiled")) continue;
    const faces = cells.flatMap(({ face }) => face ?? []);
    const odd = faces.filter((face) => faces.filter((other) => other === face).length % 2 === 1);
    assert.deepEqual(odd, [], "a face has an odd count");
  }
}

/** Throws at the first fault. `game` is a Tester whose clock is held. Returns counts of what was done and seen. */
export async function soakBrowser(game, seed, inputs) {
  const { page } = game;
  const random = createRandom(seed);
  const counts = { inputs: 0, upsets: {}, screens: {}, records: 0 };
  const tally = (group, name) => Object.assign(group, { [name]: (group[name] ?? 0) + 1 });
  let links = 0;

  async function click({ x, y }) {
    counts.inputs++;
    await page.mouse.click(x, y);
  }
  async function key(name) {
    counts.inputs++;
    await page.keyboard.press(name);
  }
  const session = await page.context().newCDPSession(page);
  async function setFull(stores) {
    await page.evaluate(setLocalStorageFull, stores === "localStorage");
    const quota = stores === "database" ? { quotaSize: 1 } : {};
    await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(game.site).origin, ...quota });
  }
  /** The second tab takes over the unfinished game, if there is one, and then wins a game of its own. */
  async function playInSecondTab() {
    const second = new game.constructor(await page.context().newPage(), game.site);
    await second.open("?lang=en");
    if (await second.button("Continue").count()) await second.button("Continue").dispatchEvent("click");
    await second.openBoard("aa", "&lang=en");
    if ((await second.screen()) === "choose") await second.button("Play the link").dispatchEvent("click");
    await second.expectScreen("playing");
    for (const name of ["ArrowLeft", "Space", "ArrowRight", "Space"]) await second.page.keyboard.press(name);
    await second.expectScreen("won");
    await second.page.close();
  }
  const upsets = {
    link: () => game.open(`?${LINKS[links++ % LINKS.length]}&seed=${random(1000)}`),
    resize: () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES, random))),
    reload: () => page.reload().then(() => page.waitForSelector("body[data-screen]", { state: "attached" })),
    pause: () => key("p"),
    hide: () => page.evaluate(setHidden, true).then(() => page.evaluate(setHidden, false)),
    lostContext: () => page.evaluate(loseContext),
    longWait: () => game.wait(pick([20_000, 400_000], random)),
    secondTab: playInSecondTab,
    // Each lasts until the other comes. While either store has room, no record may be lost.
    fullLocalStorage: () => setFull("localStorage"),
    fullDatabase: () => setFull("database"),
  };
  let due = [];

  async function act({ screen, boards, buttons }, turn) {
    const moves = screen === "playing" ? movesOn(boards[0]) : [];
    const roll = random(10);
    const { width, height } = page.viewportSize();
    if (turn % 8 === 0) {
      if (due.length === 0) due = shuffled(Object.keys(upsets), random);
      const name = due.pop();
      tally(counts.upsets, name);
      await upsets[name]();
    } else if (roll < 7 && moves.length > 0) {
      const { from, to } = pick(moves, random);
      for (const point of await game.centres([from, to])) await click(point);
    } else if (roll < 6 && ["paused", "choose", "confirm"].includes(screen))
      await click(await centreOf(page.locator(".page :is(.primary, .tile)").nth(screen === "choose" ? 1 : 0)));
    else if (roll < 2 && screen !== "playing") await upsets.link();
    else if (roll < 8 && buttons.length > 0) await click(pick(buttons, random));
    else if (roll < 9) await key(pick(KEYS, random));
    else await click({ x: random(width), y: random(height) });
    if (random(4) === 0) await game.wait(pick([50, 900, 3100], random));
  }

  await page.addInitScript(() => {
    window.close = () => {};
  });
  await game.passLevels(20);
  let seen = await page.evaluate(observe, SPARED.source);
  for (let turn = 0; counts.inputs < inputs; turn++) {
    const before = seen;
    await act(before, turn);
    await game.loaded();
    seen = await page.evaluate(observe, SPARED.source);
    tally(counts.screens, seen.screen);
    inspect(seen, before);
    if (hasEnded(seen, before)) {
      // With localStorage full, the record is only there once the database has taken it.
      const records = async () => (await page.evaluate(observe, SPARED.source)).results.length;
      await expect.poll(records, "a game ended without a record").toBeGreaterThan(before.results.length);
    }
  }
  return { ...counts, records: seen.results.length - 20 };
}
