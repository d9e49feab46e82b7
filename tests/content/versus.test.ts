import { expect, test } from "vitest";
import { DUELS } from "../../src/content/campaign/duels.ts";
import { campaignProgress, duelProgress } from "../../src/content/campaign/progress.ts";
import { campaignLevel } from "../../src/content/campaign/setup.ts";
import { DEVICES, seatOf, withDevice } from "../../src/content/devices.ts";
import { gameInLink, queryFor } from "../../src/content/links.ts";
import { recipeOf } from "../../src/content/modes.ts";
import { CHAPTER_NAMES } from "../../src/content/sceneries.ts";
import { ATTACK_NAMES, firstRound, matchOutcome, nextRound } from "../../src/content/versus.ts";
import { result } from "../support/records.ts";

const linked = (query) => gameInLink(new URLSearchParams(query), { seed: "fresh" });

test("a link is one round unless it asks for three, and names a bad value", () => {
  expect(linked("mode=versus")).toMatchObject({ opponent: "normal", rounds: 1, seed: "fresh" });
  expect(linked("mode=versus&opponent=human&rounds=3&seed=x")).toMatchObject({
    opponent: "human",
    rounds: 3,
    seed: "x",
  });
  expect(() => linked("mode=versus&opponent=cat")).toThrow("opponent “cat”");
  expect(() => linked("mode=versus&rounds=2")).toThrow("rounds “2”");
  expect(() => linked("mode=versus&duel=6")).toThrow("duel");
});

test.each([
  ["won won", "won"],
  ["lost won lost", "lost"],
  ["won drawn drawn", "won"],
  ["won lost drawn", "drawn"],
  ["drawn drawn lost", "lost"],
])("a best of three of %s is %s, each round on a deal of its own that its link opens", (played, expected) => {
  const rounds = played.split(" ");
  const requests = [firstRound({ opponent: "easy", seed: "s", rounds: 3 })];
  for (const outcome of rounds) requests.push(nextRound(requests.at(-1), outcome));
  expect(requests.pop()).toBeNull();
  expect(matchOutcome(requests.at(-1), rounds.at(-1))).toBe(expected);
  const seeds = requests.map((request) => recipeOf(request).seed);
  expect(new Set(seeds).size).toBe(rounds.length);
  expect(requests.map((request) => recipeOf(linked(queryFor(request))).seed)).toEqual(seeds);
});

test("each chapter has a duel, and they bring in the attacks one at a time", () => {
  expect(DUELS.map(({ after }) => campaignLevel(after).chapter)).toEqual(CHAPTER_NAMES);
  expect(DUELS.map(({ chapter }) => chapter)).toEqual(CHAPTER_NAMES);
  for (const [index, { attacks, lesson }] of DUELS.entries()) {
    expect(new Set(attacks)).toEqual(new Set(ATTACK_NAMES.slice(0, index + 1)));
    expect(lesson).toBe(ATTACK_NAMES[index]);
    expect(attacks[0]).toBe(lesson ?? attacks[0]);
  }
});

test("a duel opens with a level, and no level waits for a duel", () => {
  const passed = [5, 6].map((number) => result(`l${number}`, { challenge: { number, stars: 1 } }));
  expect(duelProgress(passed).map(({ open }) => open)).toEqual([true, false, false, false, false]);
  expect(campaignProgress(passed)[6].open).toBe(true);
  const duel = (won) => result("d", { won, versus: { opponent: "easy", duel: 1, outcome: won ? "won" : "lost" } });
  expect([false, true].map((won) => duelProgress([duel(won)])[0].won)).toEqual([false, true]);
});

const people = (devices) => firstRound({ opponent: "human", seed: "s", devices });

test("whatever two devices are chosen, each plays its own board and not the other", () => {
  for (const first of DEVICES) {
    for (const second of DEVICES) {
      const devices = withDevice([first, first === "mouse" ? "touch" : "mouse"], 1, second);
      expect(devices[1]).toBe(second);
      for (const seat of [0, 1]) {
        expect(seatOf(people(devices), devices[seat], seat)).toBe(seat);
        if (devices[0] !== devices[1]) expect(seatOf(people(devices), devices[seat], 1 - seat)).not.toBe(1 - seat);
      }
    }
  }
});

test("from a link, a pointer plays either board and each half of the keyboard has its own", () => {
  const seats = (request) => DEVICES.map((device) => [0, 1].map((which) => seatOf(request, device, which)).join());
  expect(seats(people(null))).toEqual(["0,1", "0,1", "0,0", "1,1", "1,0"]);
  expect(seats(firstRound({ opponent: "easy", seed: "s" }))).toEqual(["0,", "0,", "0,0", "0,0", "0,0"]);
});
