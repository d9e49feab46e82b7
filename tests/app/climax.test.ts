// What the page is told of a chain, of an idle player and of a win's finale, on a clock that the test moves.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopwatch } from "../../src/app/platform/time.ts";
import { MatchPresenter } from "../../src/app/presentation/match-presenter.ts";
import { LocalSession } from "../../src/app/session/local-session.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { EMPTY_SUMMARY } from "../../src/progress/summary.ts";
import { FestivalClock } from "../../src/render/show/festival-clock.ts";
import { FINALE_SECONDS } from "../../src/ui/state.ts";
import { answer, classic, custom, move, playOut, press, start, use, wait, zen } from "../support/games.ts";

let nowMs = 0;

beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => nowMs));
afterEach(() => void vi.restoreAllMocks());

function present(game) {
  const session = new LocalSession(game.match, { save() {}, changed: (events) => presenter.showEvents(events) });
  const sceneClock = new Stopwatch(0);
  const presenter = new MatchPresenter(session, sceneClock, EMPTY_SUMMARY, { guideSeen: true });
  session.setSuspended(false);
  sceneClock.run(1);
  const state = () => presenter.pageState(false, null);
  return {
    presenter,
    session,
    state,
    after(ms) {
      nowMs += ms;
      session.catchUp();
      return state();
    },
    show(events) {
      presenter.showEvents(events.map((event) => ({ ...event, seat: 0 })));
      return state();
    },
  };
}

test("hits 10, 20, 30 and 50 are called out, and so is the break of a chain of ten or more", () => {
  const game = start({ mode: "classic", level: "easy", seed: "s", practice: false, noFestival: true });
  const { show, after } = present(game);
  const called = [];
  for (let hit = 1; hit <= 55; hit++) {
    if (show([...answer(game), ...move(game)]).callout?.count === hit) called.push(hit);
  }
  expect(called).toEqual([10, 20, 30, 50]);
  expect(after(3000).callout).toEqual({ type: "comboEnded", count: 55, seat: 0 });
  expect(after(2200).callout).toBeNull();
  for (let hit = 1; hit <= 9; hit++) show([...answer(game), ...move(game)]);
  expect(after(3000)).toMatchObject({ callout: null, hud: { combo: { count: 0 } } });
});

test.each([
  ["an untimed board", () => zen("abab/baba/aabb"), true],
  ["a level", () => start(levelRequest(2, "s")), true],
  ["Classic", () => classic(), false],
  ["a timed board", () => custom("aabb", { time: "60" }), false],
])("after ten idle seconds on %s, the nudge is %s", (_, begin, nudges) => {
  const { after } = present(begin());
  expect([after(9900).nudge, after(100).nudge]).toEqual([false, nudges]);
});

test("a press or a hint ends the nudge, and a pause does not bring it on", () => {
  const game = zen("aabb/ccdd");
  const { after, show, session } = present(game);
  after(10_000);
  expect(show(press(game, 0, 0)).nudge).toBe(false);
  session.setSuspended(true);
  expect(after(60_000).nudge).toBe(false);
  session.setSuspended(false);
  expect(after(10_000).nudge).toBe(true);
  show(use(game, "hint"));
  expect(after(20_000).nudge).toBe(false);
});

test("one press skips a win's finale, but not the second half of a double click", () => {
  const game = custom("aabb");
  const { presenter, after, state } = present(game);
  expect(presenter.skipFinale()).toBe(false);
  playOut(game);
  state();
  after(100);
  expect(presenter.skipFinale()).toBe(false);
  after(200);
  expect(presenter.skipFinale()).toBe(true);
  expect(state().endedSeconds).toBeGreaterThanOrEqual(FINALE_SECONDS);
  expect(presenter.skipFinale()).toBe(false);
});

test("the dragon answers fewer than three pairs a second, and leaves within two seconds of the end", () => {
  const [game, clock] = [classic(), new FestivalClock()];
  const follow = () => clock.follow({ hud: game.hud(), nowMs: game.nowMs }, game.nowMs / 1000);
  expect(follow()).toBeNull();
  while (!game.hud().festival.active) move(game);
  let answers = 0;
  for (let pair = 0; pair < 30; pair++) {
    wait(game, 100);
    answer(game);
    move(game);
    answers += Number(follow().sincePair === 0);
  }
  expect(answers).toBeGreaterThan(5);
  expect(answers).toBeLessThanOrEqual(9);
  wait(game, game.hud().festival.leftMs - 10);
  follow();
  wait(game, 1000);
  expect(follow().sinceEnd).toBeCloseTo(1);
  wait(game, 1010);
  expect(follow()).toBeNull();
});
