// What is on screen during a stay in a room, with the real router, store and room, on a simulated network.
import { createNanoEvents } from "nanoevents";
import { afterEach, expect, test, vi } from "vitest";
import { Router } from "../../src/app/navigation/router.ts";
import { RoomVisit } from "../../src/app/online/room-visit.ts";
import { SaveService } from "../../src/app/persistence/save-service.ts";
import { DEFAULT_SETTINGS } from "../../src/formats/settings.ts";
import { Playback } from "../../src/match/playback.ts";
import { cellAt, finish, solve } from "../../src/rules/index.ts";
import { Network, startMatch } from "../support/network.ts";
import { openTab } from "../support/records.ts";

const START_MS = 4200;
const visits = [];

afterEach(() => {
  for (const visit of visits.splice(0)) visit.leave();
  vi.restoreAllMocks();
});

async function enter(network, tab = openTab()) {
  vi.spyOn(performance, "now").mockImplementation(() => network.now);
  const [router, wire] = [new Router(), network.transport()];
  const preferences = { settings: DEFAULT_SETTINGS, change() {} };
  const parts = { router, preferences, saves: new SaveService(tab.store), launcher: { events: createNanoEvents() } };
  router.replaceAll([{ name: "connecting" }]);
  const hooks = {
    connect: (...given) => wire.connect(...given),
    token: "token-of-the-visitor",
    showCode: String,
    changed() {},
  };
  const visit = new RoomVisit("new", parts, hooks);
  visits.push(visit);
  await network.run(200);
  return { visit, router, tab, screen: () => router.topPage?.name ?? "round in play" };
}

function clear(session) {
  const { board, shift } = session.boards[0].position();
  for (const place of finish(solve(board, shift)).moves.flat())
    session.play(0, { type: "press", cell: cellAt(board, place) });
}

async function againstOne(options = {}) {
  const network = new Network("S.eed");
  const app = await enter(network);
  const rival = network.open();
  app.visit.ask({ type: "options", options: { board: "small", rounds: 1, attacks: false, ...options } });
  await network.run(200);
  expect(app.screen()).toBe("lobby");
  for (const player of [app.visit, rival]) player.ask({ type: "ready", on: true });
  await network.run(START_MS);
  return { network, rival, ...app };
}

test("a win ends on a result, which a reload shows again and Records keeps once, with every board", async () => {
  const { network, router, visit, screen, tab } = await againstOne();
  clear(router.inPlay);
  await network.run(1000);
  expect([screen(), visit.state.round]).toMatchObject(["round in play", { watching: true, closesIn: 9 }]);
  await network.run(11_000);
  expect(screen()).toBe("won");
  const again = await enter(network, tab);
  expect([screen(), again.screen()]).toEqual(["roomTrouble", "won"]);
  await tab.store.records.flush();
  const { highlights, totals } = tab.store.records.summary;
  expect([totals.games, highlights[0]]).toMatchObject([1, { won: true, versus: { opponent: "online" } }]);
  const playback = new Playback(await tab.store.records.replay(highlights[0].id));
  playback.playTo(60_000);
  expect(playback.boards.map((board) => board.hud().pairsLeft)).toEqual([0, 24]);
  expect([...tab.troubles]).toEqual([]);
});

test("a page over a round neither covers nor stops it, and the main menu leaves the room", async () => {
  const { network, router, visit, rival } = await againstOne();
  router.pause();
  const before = router.session.nowMs;
  await network.run(2000);
  expect([router.covered, router.session.nowMs - before]).toEqual([false, 2000]);
  router.mainMenu();
  await network.run(200);
  expect([visit.state, rival.client.view.members.length, rival.round.shown.boards[1].playing]).toEqual([
    null,
    1,
    false,
  ]);
});

test("a match that loses its last rival between rounds goes back to the lobby", async () => {
  const { network, router, screen, rival } = await againstOne({ rounds: 3 });
  clear(router.inPlay);
  await network.run(12_000);
  expect(screen()).toBe("round");
  rival.client.leave();
  await network.run(200);
  expect([screen(), router.session]).toEqual(["lobby", null]);
});

test("a latecomer watches any board, sees the podium, keeps no result and plays the next round", async () => {
  const network = new Network("s");
  const players = await startMatch(network, [{ pace: "expert" }, { pace: "regular" }]);
  const { visit, router, screen, tab } = await enter(network);
  visit.watch(1);
  expect(visit.state.round).toMatchObject({ watching: true, members: [2, 1] });
  await network.run(100_000, () => screen() === "podium");
  expect([screen(), tab.store.records.summary.totals.games]).toEqual(["podium", 0]);
  for (const player of [visit, ...players]) player.ask({ type: "ready", on: true });
  await network.run(200);
  expect([router.session.boards.length, visit.state.round]).toMatchObject([3, { watching: false, members: [3, 1, 2] }]);
});
