import { expect, test } from "vitest";
import { DUELS } from "../../src/content/campaign/duels.ts";
import { CHAPTER_NAMES } from "../../src/content/sceneries.ts";
import { ATTACK_NAMES } from "../../src/model/combat.ts";
import { outcomeFor, overallPlacings, rankSeats } from "../../src/model/placings.ts";
import { firstRound } from "../../src/modes/descriptors/versus.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { campaignProgress, duelProgress, levelPlace } from "../../src/progress/campaign.ts";
import { result } from "../support/records.ts";

const placingsOf = (places) => rankSeats(places, (first, second) => first - second);
const PLACES = { won: [1, 2], lost: [2, 1], drawn: [1, 1] };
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
  ["1", 1],
  ["１０", 10],
  ["easy", 3],
  ["normal", 5],
  ["hard", 8],
])("the opponent “%s” is rank %i, in its share link too", (opponent, rank) => {
  const { players } = gameInfo(linked(queryFor(linked(`mode=versus&opponent=${opponent}`))));
  expect(players[1]).toMatchObject({ kind: "computer", rank });
});

test.each(["0", "11", "2.5"])("the rank “%s” is refused, with the choices", (opponent) => {
  expect(() => linked(`mode=versus&opponent=${opponent}`)).toThrow(`opponent “${opponent}”. Choose from: 1, 2,`);
});

test.each([
  ["won won", "won"],
  ["lost won lost", "lost"],
  ["won drawn drawn", "won"],
  ["won lost drawn", "drawn"],
  ["drawn drawn lost", "lost"],
])("a best of three of %s is %s, each round on a deal of its own that its link opens", (played, expected) => {
  const rounds = played.split(" ").map((outcome) => placingsOf(PLACES[outcome]));
  const requests = [firstRound({ opponent: "easy", seed: "s", rounds: 3 })];
  for (const placings of rounds) requests.push(gameInfo(requests.at(-1)).nextRound(placings));
  expect(requests.pop()).toBeNull();
  expect(outcomeFor(overallPlacings(rounds), 0)).toBe(expected);
  const seeds = requests.map((request) => gameInfo(request).seed);
  expect(new Set(seeds).size).toBe(rounds.length);
  expect(requests.map((request) => gameInfo(linked(queryFor(request))).seed)).toEqual(seeds);
});

test("each chapter has a duel, and they bring in the attacks one at a time", () => {
  expect(DUELS.map(({ after }) => levelPlace(after).chapter)).toEqual(CHAPTER_NAMES);
  expect(DUELS.map(({ chapter }) => chapter)).toEqual(CHAPTER_NAMES);
  for (const [index, { attacks, lesson }] of DUELS.entries()) {
    expect(new Set(attacks)).toEqual(new Set(ATTACK_NAMES.slice(0, index + 1)));
    expect(lesson).toBe(ATTACK_NAMES[index]);
  }
  expect(DUELS.slice(0, 4).map(({ attacks }) => attacks[0])).toEqual(ATTACK_NAMES);
});

test("a duel opens with a level, and no level waits for a duel", () => {
  const passed = [5, 6].map((number) => result(`l${number}`, { challenge: { number, stars: 1 } }));
  expect(duelProgress(passed).map(({ open }) => open)).toEqual([true, false, false, false, false]);
  expect(campaignProgress(passed)[6].open).toBe(true);
  const duel = (won) =>
    result("d", { won, versus: { opponent: "easy", duel: 1, placings: placingsOf(won ? PLACES.won : PLACES.lost) } });
  expect([false, true].map((won) => duelProgress([duel(won)])[0].won)).toEqual([false, true]);
});

test("a link asks for one to five computer players, and its share link asks for as many", () => {
  const kinds = (query) => gameInfo(linked(queryFor(linked(query)))).players.map(({ kind }) => kind);
  expect(kinds("mode=versus")).toEqual(["person", "computer"]);
  expect(kinds("mode=versus&rivals=５")).toEqual(["person", ...Array(5).fill("computer")]);
  expect(kinds("mode=versus&opponent=human&rivals=3")).toEqual(["person", "person"]);
  for (const rivals of ["0", "6", "many"])
    expect(() => linked(`mode=versus&rivals=${rivals}`)).toThrow(new RegExp(`rivals.*“${rivals}”`));
});

test("among three, a best of three goes on while anybody can catch up, and equal wins go by places", () => {
  const rounds = [
    [1, 2, 3],
    [3, 1, 2],
    [3, 2, 1],
  ].map(placingsOf);
  const second = gameInfo(firstRound({ opponent: "easy", rivals: 2, seed: "s", rounds: 3 })).nextRound(rounds[0]);
  expect(gameInfo(second).nextRound(rounds[0])).toBeNull();
  expect(gameInfo(gameInfo(second).nextRound(rounds[1])).nextRound(rounds[2])).toBeNull();
  expect(overallPlacings(rounds).map(({ seat }) => seat)).toEqual([1, 2, 0]);
});
