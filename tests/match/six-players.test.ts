// Matches of more than two boards: where attacks go, and how the players are placed.

import { expect, test } from "vitest";
import { playMatches } from "../../scripts/versus/simulate.ts";
import { standingsOf } from "../../src/match/standings.ts";
import { firstRound } from "../../src/modes/descriptors/versus.ts";
import { move, playOut, seatIn, wait } from "../support/games.ts";
import { crowd, matchOf, reloaded, seatsIn } from "../support/matches.ts";

const chain = (seat, hits) => Array.from({ length: hits }, () => move(seat)).flat();
const warnings = (events) =>
  events.flatMap(({ type, seat, from }) => (type === "attackAnnounced" ? [{ from, to: seat }] : []));

/** Removes pairs too slowly to chain, so that nobody attacks. */
function removeSlowly(seats, pairs) {
  for (let round = 0; round < Math.max(...pairs); round++) {
    for (const [seat, count] of pairs.entries()) if (round < count) move(seats[seat]);
    wait(seats[0], 2100);
  }
}

test("an attack goes to the leader, and the leader's to the best of the others", () => {
  const seats = seatsIn(crowd(6));
  removeSlowly(seats, [1, 2, 1, 6, 5, 1]);
  expect(warnings(chain(seats[0], 3))).toEqual([{ from: 0, to: 3 }]);
  expect(warnings(chain(seats[3], 3))).toEqual([{ from: 3, to: 4 }]);
});

test("an aimed attack goes to its target, through a reload, until the aim is taken back", () => {
  let match = matchOf(firstRound({ opponent: "easy", rivals: 5, seed: "aim" }));
  expect(match.submit(0, { type: "aim", target: 2 })).toMatchObject([{ type: "aimChanged", target: 2 }]);
  match.advanceTo(30_000);
  match = reloaded(match);
  const own = seatIn(match, 0);
  const leaders = () => {
    const others = standingsOf(match.boards).filter(({ seat }) => seat !== 0);
    return others.filter(({ place }) => place === others[0].place).map(({ seat }) => seat);
  };
  const targets = (events) => events.filter(({ from }) => from === 0).map(({ seat }) => seat);
  expect(leaders()).not.toContain(2);
  expect(targets(chain(own, 3))).toEqual([2]);
  own.send({ type: "aim", target: null });
  expect(leaders()).toContain(targets(chain(own, 3))[0]);
});

test.each([0, 5])("an aim at seat %i, which is one's own or nobody's, counts as none", (target) => {
  const seats = seatsIn(crowd(3));
  removeSlowly(seats, [1, 1, 2]);
  seats[0].send({ type: "aim", target });
  expect(warnings(chain(seats[0], 3))).toEqual([{ from: 0, to: 2 }]);
});

test("between rivals who are level, every seat is attacked", () => {
  const attacked = Array.from({ length: 40 }, (_, seed) => {
    const seats = seatsIn(crowd(6, `seed ${seed}`));
    removeSlowly(seats, [1, 1, 1, 1, 1, 1]);
    return warnings(chain(seats[2], 3))[0].to;
  });
  expect(new Set(attacked)).toEqual(new Set([0, 1, 3, 4, 5]));
});

test("the first to clear stops every board, and the others are placed by their pairs left", () => {
  const match = crowd(6);
  const seats = seatsIn(match);
  removeSlowly(seats, [2, 0, 3, 3, 0, 1]);
  expect(match.placings).toBeNull();
  playOut(seats[4]);
  const placings = [
    [4, 1],
    [2, 2],
    [3, 2],
    [0, 4],
    [5, 5],
    [1, 6],
  ];
  expect(match.placings).toEqual(placings.map(([seat, place]) => ({ seat, place })));
  expect(seats.map((seat) => seat.outcome)).toEqual(["lost", "lost", "lost", "lost", "won", "lost"]);
});

test("the leader can't end the match by resigning", () => {
  const seats = seatsIn(crowd(3));
  move(seats[0]);
  expect([seats[0].send({ type: "resign" }), seats[0].outcome]).toEqual([[], null]);
});

test("at time out, those who share the first place have drawn", () => {
  const seats = seatsIn(crowd(4));
  removeSlowly(seats, [2, 1, 2, 0]);
  wait(seats[0], 150_000);
  expect(seats.map((seat) => seat.outcome)).toEqual(["drawn", "lost", "drawn", "lost"]);
});

test("a sample of matches between six equal players all end, and every seat wins some", () => {
  const { wins, unfinished, landed } = playMatches(Array(6).fill(8), 48);
  expect(unfinished).toBe(0);
  expect(landed).toBeGreaterThan(48);
  // Eight wins are expected of each seat. `npm run fairness` measures the shares closely.
  expect(Math.min(...wins)).toBeGreaterThanOrEqual(2);
  expect(Math.max(...wins)).toBeLessThanOrEqual(16);
});
