import fc from "fast-check";
import { expect, test } from "vitest";
import { strikeOn } from "../../src/match/referee/attacks.ts";
import { ATTACK_NAMES } from "../../src/model/combat.ts";
import { firstRound } from "../../src/modes/descriptors/versus.ts";
import { findLinks, placesByFace } from "../../src/rules/index.ts";
import { seeds } from "../support/boards.ts";
import { answer, boardIn, link, move, press, rigged, stateOf, textIn, typesOf, use, wait } from "../support/games.ts";
import { matchOf, seatsIn, versusMatch } from "../support/matches.ts";
import { check } from "../support/property.ts";

const strike = (match, attack) => match.send({ type: "attack", ...strikeOn(match.board, attack, null) });
const suffer = (match, attack) => [...strike(match, attack), ...wait(match, 2000)];
const chain = (seat, hits) => Array.from({ length: hits }, () => move(seat)).flat();
const attacksIn = (events) => events.flatMap(({ type, attack, seat }) => (attack ? [`${seat} ${type} ${attack}`] : []));

test("the countdown takes no move, and starts the clock by itself", () => {
  const match = matchOf(firstRound({ opponent: "hard", seed: "s" }));
  const [own, rival] = seatsIn(match);
  expect(textIn(own)).toBe(textIn(rival));
  const counted = match.advanceTo(2990);
  expect([...move(own), ...use(own, "hint")]).toEqual([]);
  expect(match.sources[1].intention).toBeNull();
  counted.push(...match.advanceTo(3500));
  expect(counted.filter(({ seat }) => seat === 0).map((event) => event.secondsLeft)).toEqual([3, 2, 1, 0]);
  expect(own.hud()).toMatchObject({ pairsLeft: 40, clock: { leftMs: 149_500 }, stock: { hint: 2, shuffle: 1 } });
});

test("every third hit fires the attack that was shown, and one at a time is announced", () => {
  const [own, rival] = seatsIn(versusMatch());
  move(rival);
  expect(own.hud().weapon).toEqual({ attack: "obstacle", hits: 3 });
  expect(attacksIn(chain(own, 2))).toEqual([]);
  expect(attacksIn(chain(own, 4))).toEqual([
    "0 attackFired obstacle",
    "1 attackAnnounced obstacle",
    "0 attackFired blindfold",
    "1 attackDeflected blindfold",
  ]);
  expect(attacksIn(wait(own, 1990))).toEqual([]);
  expect(attacksIn(wait(own, 10))).toEqual(["1 attackLanded obstacle"]);
});

test("with attacks off, a chain fires nothing", () => {
  expect(attacksIn(chain(seatsIn(versusMatch("human", { attacks: false }))[0], 6))).toEqual([]);
});

test("two pairs in time parry an attack, and one does not", () => {
  for (const [pairs, ending] of [
    [2, "1 attackParried obstacle"],
    [1, "1 attackLanded obstacle"],
  ]) {
    const [own, rival] = seatsIn(versusMatch());
    move(rival);
    wait(own, 3000);
    chain(own, 3);
    expect(attacksIn([...wait(own, 1990), ...chain(rival, pairs), ...wait(own, 3000)])).toEqual([ending]);
  }
});

test.each([
  ["aabb", 2],
  ["aabb...", 3],
  ["aabb/....", 4],
  ["aabb/..../....", 4],
])("an obstacle on %s makes %i pairs, and moves no tile", (board, pairs) => {
  const match = rigged(board, {});
  suffer(match, "obstacle");
  expect(match.hud().pairsLeft).toBe(pairs);
  expect(textIn(match)).toMatch(/^aabb/);
});

test("a blindfold hides every face for 4 s, but for the one pressed", () => {
  const match = rigged("aabb", {});
  const seen = () => match.view().tiles.filter((tile) => tile.face).length;
  suffer(match, "blindfold");
  wait(match, 3990);
  press(match, 0, 0);
  expect(seen()).toBe(1);
  wait(match, 10);
  expect(seen()).toBe(4);
});

test("a hand lock takes no input for 2 s, and holds the gauge but not the clock", () => {
  const match = rigged("aabbcc", { timeLimitMs: 60_000 });
  strike(match, "handLock");
  wait(match, 1000);
  link(match, 0, 0, 0, 1);
  wait(match, 2990);
  expect([...link(match, 0, 2, 0, 3), ...use(match, "hint")]).toEqual([]);
  wait(match, 500);
  link(match, 0, 2, 0, 3);
  expect(match.hud()).toMatchObject({ combo: { count: 2 }, clock: { playedMs: 3490 } });
});

test("a mirror flips the board, and the selection goes with its tile", () => {
  const match = rigged("aab./cc.b", {});
  press(match, 0, 0);
  suffer(match, "mirror");
  expect([textIn(match), stateOf(match).selected]).toEqual([".baa/b.cc", { row: 0, col: 3 }]);
});

test("an edited obstacle that does not fit adds nothing", () => {
  const match = rigged("aa..", {});
  const [taken, free, outside] = [1, 2, 4].map((col) => ({ row: 0, col }));
  const pairs = [taken, free, outside].map((other) => ({ face: "a", cells: [free, other] }));
  match.send({ type: "attack", attack: "obstacle", from: null, pairs });
  expect(typesOf(wait(match, 2000))).toEqual(["attackLanded"]);
  expect(textIn(match)).toBe("aa..");
});

const turn = fc.record({
  seat: fc.nat(1),
  attack: fc.constantFrom(...ATTACK_NAMES),
  pairs: fc.nat(7),
  choice: fc.nat(50),
  ms: fc.nat(7000),
});

test("under any order of attacks, faces stay even, both boards have a move, and none is a lock-out", () => {
  const landed = new Set();
  check(
    fc.property(seeds, fc.array(turn, { minLength: 15, maxLength: 25 }), (seed, turns) => {
      const match = versusMatch("human", { seed });
      const seats = seatsIn(match);
      const lastLandedMs = [-Infinity, -Infinity];
      function inspect() {
        seats.forEach(answer);
        for (const board of match.over ? [] : seats.map(boardIn)) {
          expect(placesByFace(board).filter((places) => places.length % 2 === 1)).toEqual([]);
          expect(findLinks(board).length).toBeGreaterThan(0);
        }
      }
      for (const { seat, attack, pairs, choice, ms } of turns) {
        for (let pair = 0; pair < pairs; pair++) {
          move(seats[seat], choice + pair);
          inspect();
        }
        if (match.over) return;
        strike(seats[seat], attack);
        for (let waited = 0; waited < ms; waited += 100) {
          for (const event of wait(match, 100).filter(({ type }) => type === "attackLanded")) {
            expect(match.nowMs - lastLandedMs[event.seat]).toBeGreaterThanOrEqual(8000);
            lastLandedMs[event.seat] = match.nowMs;
            landed.add(event.attack);
            inspect();
          }
        }
      }
    }),
    25,
  );
  expect(landed).toEqual(new Set(ATTACK_NAMES));
});
