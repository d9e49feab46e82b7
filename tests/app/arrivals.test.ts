// When the things that the lanterns have earned arrive.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Arrivals } from "../../src/app/lakeside/arrivals.ts";
import { FINALE_SECONDS } from "../../src/ui/state.ts";
import { FakeBackend, openTab } from "../support/records.ts";

const MENU = { name: "menu" };
const WON = { name: "won", resultId: "r" };
const FINALE_MS = 1000 * FINALE_SECONDS;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function visit(storage = new FakeBackend()) {
  const told = [];
  const arrivals = new Arrivals(openTab(storage).store.shared, (rewards) => told.push(rewards.map(({ name }) => name)));
  return { arrivals, told, storage };
}

test("on a result, a sight arrives after the finale, and its ceremony ends by itself", () => {
  const { arrivals, told } = visit();
  arrivals.follow(8, WON);
  vi.advanceTimersByTime(FINALE_MS - 1);
  expect([arrivals.shown, told]).toEqual([0, []]);
  vi.advanceTimersByTime(1);
  expect([arrivals.shown, told]).toEqual([8, [["boat"]]]);
  vi.runAllTimers();
  expect(told).toEqual([["boat"], []]);
});

test("a player who restarts at once is not disturbed, and has the ceremony at the next chance", () => {
  const { arrivals, told } = visit();
  arrivals.follow(8, WON);
  arrivals.follow(8, undefined);
  vi.runAllTimers();
  arrivals.follow(8, { name: "paused" });
  vi.runAllTimers();
  expect(told).toEqual([]);
  arrivals.follow(60, MENU);
  expect(told).toEqual([["boat", "cinnabar"]]);
});

test("a ceremony ends when play begins", () => {
  const { arrivals, told } = visit();
  arrivals.follow(8, MENU);
  arrivals.follow(8, undefined);
  expect(told).toEqual([["boat"], []]);
});

test("nothing is celebrated twice, in another tab or after a reload", () => {
  const first = visit();
  const second = visit(first.storage);
  second.arrivals.follow(0, MENU);
  first.arrivals.follow(130, MENU);
  second.arrivals.follow(130, MENU);
  expect([second.arrivals.shown, second.told]).toEqual([130, []]);
  second.arrivals.follow(220, MENU);
  expect(second.told).toEqual([["silk"]]);
});

test("what is earned again after the results were lost is celebrated again", () => {
  const { arrivals, told } = visit();
  arrivals.follow(130, MENU);
  vi.runAllTimers();
  arrivals.follow(0, MENU);
  arrivals.follow(8, MENU);
  expect(told.at(-1)).toEqual(["boat"]);
});
