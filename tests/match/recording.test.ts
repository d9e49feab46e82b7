import fc from "fast-check";
import { expect, test } from "vitest";
import { REPLAY } from "../../src/formats/replay.ts";
import { Playback } from "../../src/match/playback.ts";
import { MAX_REPLAY_MS, MAX_REPLAY_STEPS } from "../../src/rules/index.ts";
import {
  act,
  actions,
  custom,
  move,
  press,
  reload,
  requests,
  start,
  stateOf,
  textIn,
  throughJson,
  wait,
} from "../support/games.ts";
import { check } from "../support/property.ts";

test("saving and loading at any point equals uninterrupted play", () => {
  check(
    fc.property(requests(), actions, fc.nat(3), (request, script, phase) => {
      const steady = start(request);
      let resumed = start(request);
      wait(steady, 0);
      for (const [index, action] of script.entries()) {
        if (index % 4 === phase) resumed = reload(resumed);
        // A loaded game tells of its free link again.
        wait(resumed, 0);
        expect(act(resumed, action)).toEqual(act(steady, action));
        expect([stateOf(resumed), resumed.board.undos, resumed.board.redos]).toEqual([
          stateOf(steady),
          steady.board.undos,
          steady.board.redos,
        ]);
      }
      expect(resumed.replay()).toEqual(steady.replay());
    }),
    60,
  );
});

test("a replay equals its game at any frame rate, and after seeks in both directions", () => {
  const frames = fc.constantFrom(1000 / 144, 1000 / 60, 1000 / 7, 5000);
  check(
    fc.property(
      requests(),
      actions,
      frames,
      fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
      (request, script, frameMs, seeks) => {
        const match = start(request);
        const states = new Map();
        const events = wait(match, 0);
        for (const action of script) {
          events.push(...act(match, action));
          states.set(match.nowMs, stateOf(match));
        }
        const playback = new Playback(throughJson(REPLAY, match.replay()));
        const seen = [];
        for (let ms = 0; ms < match.nowMs; ms += frameMs) seen.push(...playback.playTo(ms).events);
        seen.push(...playback.playTo(match.nowMs).events);
        expect([seen, stateOf(playback.boards[0])]).toEqual([
          events.map((event) => ({ ...event, seat: 0 })),
          stateOf(match),
        ]);
        for (const seek of seeks) {
          const [ms, state] = [...states][seek % states.size];
          while (!playback.playTo(ms, 3).arrived);
          expect(stateOf(playback.boards[0])).toEqual(state);
        }
      },
    ),
    60,
  );
});

test("a replay ends when its game did, however long the result is shown", () => {
  const [won, lost] = [custom("aa"), custom("aa", { time: "3" })];
  wait(won, 500);
  move(won);
  press(lost, 0, 0);
  for (const match of [won, lost]) wait(match, 60_000);
  expect([won.replay().endMs, lost.replay().endMs]).toEqual([500, 3000]);
});

test("the replay of an unfinished game does not run on to a loss", () => {
  const match = custom("aa", { time: "3" });
  press(match, 0, 0);
  wait(match, 1000);
  const playback = new Playback(match.replay());
  playback.playTo(60_000);
  expect(playback.boards[0].hud()).toMatchObject({ clock: { leftMs: 2000 }, status: { outcome: "playing" } });
});

test.each([
  ["steps", (match) => Array.from({ length: MAX_REPLAY_STEPS }, () => press(match, -1, -1)), MAX_REPLAY_STEPS],
  ["time", (match) => wait(match, MAX_REPLAY_MS + 10), 0],
])("past the limit on %s, the game goes on and can still be saved", (_, fill, steps) => {
  const match = custom("aabb");
  fill(match);
  move(match);
  expect(match.replay().steps).toHaveLength(steps);
  expect(textIn(reload(match))).toBe("..bb");
});
