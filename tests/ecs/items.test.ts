import fc from "fast-check";
import { expect, test } from "vitest";
import {
  answer,
  classic,
  custom,
  link,
  move,
  playOut,
  press,
  requests,
  start,
  stateOf,
  textIn,
  typesOf,
  use,
  wait,
  zen,
} from "../support/games.ts";
import { check } from "../support/property.ts";

const refused = (item, reason) => [{ type: "itemRefused", item, reason }];
const FULL_STOCK = { stock: { hint: 3, shuffle: 3 }, tally: { itemsUsed: 0 } };

test("a hint is paid once, and stays until the board changes", () => {
  const match = classic();
  const [{ from, to }] = use(match, "hint");
  wait(match, 30_000);
  expect(use(match, "hint")).toEqual(refused("hint", "noEffect"));
  expect(stateOf(match)).toMatchObject({ hint: { from, to }, stock: { hint: 2 }, tally: { itemsUsed: 1 } });
  expect(typesOf(link(match, from.row, from.col, to.row, to.col))).toContain("pairRemoved");
  expect(stateOf(match).hint).toBeNull();
});

test("the fourth shuffle is refused; Zen's hints never run out", () => {
  const [match, untimed] = [custom("aabbcc"), zen("aabbccddeeff")];
  for (let turn = 0; turn < 3; turn++) {
    const before = textIn(match);
    expect(use(match, "shuffle")).toEqual([{ type: "reshuffled", forced: false }]);
    expect(textIn(match)).not.toBe(before);
  }
  expect(use(match, "shuffle")).toEqual(refused("shuffle", "noneLeft"));
  for (let turn = 0; turn < 5; turn++)
    expect(typesOf([...use(untimed, "hint"), ...move(untimed)])).toContain("hintShown");
});

test.each(["aaaa", "a#/#a"])("a shuffle of %s would do nothing, and is not spent", (board) => {
  const match = custom(board);
  wait(match, 0);
  expect(use(match, "shuffle")).toEqual(refused("shuffle", "noEffect"));
  expect(stateOf(match)).toMatchObject({ ...FULL_STOCK, clock: { started: false } });
});

test.each(["hint", "shuffle"])("a %s worked out for an earlier board is dropped, free of charge", (item) => {
  const match = custom("aabbccdd");
  match.send({ type: "use", item });
  const stale = match.pendingAnswer();
  link(match, 0, 0, 0, 1);
  match.send({ type: "use", item });
  const fresh = match.pendingAnswer();
  expect([match.send(stale), match.send({ ...fresh, revision: 0 })]).toEqual([[], []]);
  expect(stateOf(match)).toMatchObject({ ...FULL_STOCK, board: "..bbccdd", hint: null });
  expect([match.send(fresh).length, match.send({ ...fresh, revision: match.hud().status.revision })]).toEqual([1, []]);
  expect(match.hud().stock[item]).toBe(2);
});

test.each([
  ["shuffle", { type: "reshuffle", board: "aaaa." }],
  ["shuffle", { type: "reshuffle", board: ".abab" }],
  ["hint", { type: "hint", from: { row: 0, col: 0 }, to: { row: 0, col: 0 } }],
  ["hint", { type: "hint", from: { row: 0, col: 0 }, to: { row: 0, col: 2 } }],
  ["hint", { type: "hint", from: { row: 0, col: 4 }, to: { row: 9, col: 9 } }],
])("an answer to a %s that does not fit the board is dropped: %j", (item, reply) => {
  const match = custom("aabb.");
  match.send({ type: "use", item });
  expect(match.send({ ...reply, revision: 0 })).toEqual([]);
  expect(stateOf(match)).toMatchObject({ ...FULL_STOCK, board: "aabb.", hint: null });
});

test("a dead board is reshuffled free; clock and gauge hold, and the gauge refills", () => {
  const match = custom("abcc/ba..", { time: "60" });
  link(match, 0, 2, 0, 3);
  press(match, 0, 0);
  wait(match, match.setup.rules.maxWaitMs);
  expect(answer(match)).toEqual([{ type: "reshuffled", forced: true }]);
  wait(match, 600);
  expect(stateOf(match)).toMatchObject({
    ...FULL_STOCK,
    selected: null,
    clock: { leftMs: 60_000 },
    combo: { count: 1, leftMs: 2000 },
  });
  wait(match, 100);
  expect(stateOf(match)).toMatchObject({ clock: { leftMs: 59_900 }, combo: { leftMs: 1900 } });
});

test("ab/ba is reshuffled at the start, and can be finished", () => {
  const match = custom("ab/ba");
  expect(typesOf(answer(match))).toEqual(["reshuffled"]);
  playOut(match);
  expect(match.hud().status.outcome).toBe("won");
});

test("#aa/a#a needs a free link after its right-hand column, and not before", () => {
  const match = custom("#aa/a#a");
  expect(typesOf(link(match, 1, 0, 0, 1))).toEqual(["tileSelected", "pairRefused"]);
  press(match, -1, -1);
  expect(typesOf(link(match, 0, 2, 1, 2))).toContain("freeLinkOffered");
  expect(typesOf(link(match, 1, 0, 0, 1))).toContain("gameWon");
});

test("a#/#a opens with a free link", () => {
  const match = custom("a#/#a");
  expect(typesOf(wait(match, 0))).toEqual(["freeLinkOffered"]);
  expect(typesOf(link(match, 0, 0, 1, 1))).toContain("gameWon");
});

test("a free link takes one equal pair, frozen or not", () => {
  const match = custom("aabbcc", { ice: "******" });
  expect(typesOf(link(match, 0, 0, 0, 2))).toContain("pairRefused");
  press(match, 0, 3);
  expect(stateOf(match)).toMatchObject({ board: "aa..cc", ice: "*....*", status: { freeLink: false } });
});

test("a reshuffle leaves ice where it is", () => {
  const match = custom("aabb/ccdd", { ice: "*.../..*." });
  use(match, "shuffle");
  expect(stateOf(match).ice).toBe("*...\n..*.");
});

test("random play always ends in a win, among walls and ice", () => {
  check(
    fc.property(requests(["zen"]), fc.nat(1000), (request, choice) => {
      const match = start(request);
      for (let pairs = match.hud().status.stagePairs; pairs > 0; pairs--) {
        answer(match);
        expect(typesOf(move(match, choice * pairs))).toContain("pairRemoved");
      }
      expect(match.hud().status.outcome).toBe("won");
    }),
    80,
  );
});
