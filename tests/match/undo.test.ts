import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../../src/rules/index.ts";
import {
  answer,
  custom,
  link,
  move,
  reload,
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

const undo = (match) => match.send({ type: "undo" });
const redo = (match) => match.send({ type: "redo" });

/** All but time, the selection and the count of changes. */
function position(match) {
  const { board, ice, hint, combo, tally, stock, status } = stateOf(match);
  return { board, ice, hint, combo, tally, stock, freeLink: status.freeLink, awaiting: status.awaiting };
}

test("undo restores everything and redo returns, after a reload too", () => {
  const turns = fc.array(fc.record({ choice: fc.nat(20), ms: fc.nat(3000) }), { minLength: 4, maxLength: 12 });
  check(
    fc.property(requests(["zen"]), turns, fc.boolean(), (request, script, reloads) => {
      let match = start(request);
      const positions = [];
      for (const { choice, ms } of script) {
        if (match.hud().pairsLeft === 1) break;
        wait(match, ms);
        if (choice % 5 === 1) use(match, "hint");
        positions.push(position(match));
        const shuffled = choice % 5 === 0 && typesOf(use(match, "shuffle")).includes("reshuffled");
        if (!shuffled) move(match, choice);
        answer(match);
      }
      positions.push(position(match));
      for (const [travel, expected] of [
        [undo, positions.slice(0, -1).reverse()],
        [redo, positions.slice(1)],
      ]) {
        for (const then of expected) {
          if (reloads) match = reload(match);
          travel(match);
          expect(position(match)).toEqual(then);
        }
        expect(typesOf(travel(match))).not.toContainEqual(expect.stringMatching(/^move/));
      }
    }),
    50,
  );
});

test("a new move drops what could be redone; other modes have no undo", () => {
  const [untimed, timed] = [zen("aabbcc"), custom("aabbcc")];
  move(untimed);
  expect(typesOf(undo(untimed))).toEqual(["moveUndone"]);
  move(untimed, 1);
  expect([redo(untimed), textIn(untimed)]).toEqual([[], "aa..cc"]);
  move(timed);
  expect([undo(timed), textIn(timed)]).toEqual([[], "..bbcc"]);
});

test("undo drops an answer that was being worked out, and redo asks for it again", () => {
  const match = zen("abcc/ba..");
  link(match, 0, 2, 0, 3);
  const stale = match.pendingAnswer();
  undo(match);
  expect(match.pendingAnswer()).toBeNull();
  redo(match);
  expect([match.send(stale), typesOf(answer(match)), match.board.undos]).toEqual([[], ["reshuffled"], 1]);
});

test("undo brings back no longer a combo window than is now set", () => {
  const match = zen("aabbcc");
  match.send({ type: "relax", on: true });
  move(match);
  move(match);
  match.send({ type: "relax", on: false });
  undo(match);
  expect(match.hud().combo).toMatchObject({ relaxed: false, leftMs: 2000, gauge: 1 });
});

test("the outlook tells how far back the board could still be cleared", () => {
  const match = zen("aaab/##ba/####/ccdd");
  expect(finish(match.board.lookingAhead())).toEqual({ kind: "clearable", undos: 0 });
  link(match, 0, 0, 0, 1);
  link(match, 3, 0, 3, 1);
  expect(finish(match.board.lookingAhead())).toEqual({ kind: "stuck", undos: 2 });
  expect(finish(zen("abcc/ba..").board.lookingAhead())).toEqual({ kind: "stuck", undos: 0 });
});

test("a move that is made before a resumed game's history is back is undone first, and then the earlier ones", () => {
  const match = zen("aabbccdd");
  link(match, 0, 0, 0, 1);
  link(match, 0, 2, 0, 3);
  match.send({ type: "undo" });
  const resumed = reload(match);
  link(resumed, 0, 6, 0, 7);
  expect(resumed.board.historyIsReady).toBe(false);
  const boards = ["redo", "undo", "undo"].map((type) => {
    resumed.send({ type });
    return textIn(resumed);
  });
  expect(boards).toEqual(["..bbcc..", "..bbccdd", "aabbccdd"]);
});
