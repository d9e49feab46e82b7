// Every level through the real match: it can be cleared, and no play makes it hang.

import { describe, expect, it } from "vitest";
import { levelSetup } from "../../scripts/campaign/simulate.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { levelPlan } from "../../src/modes/level-maps.ts";
import { cellAt, createRandom, deal, finish, pick, solve } from "../../src/rules/index.ts";
import { answer, boardIn, link, move, press, startSetup, typesOf, use, wait } from "../support/games.ts";

const SEEDS = Array.from({ length: 20 }, (_, index) => `clear-${index}`);

function solverMoves(match) {
  const board = boardIn(match);
  const verdict = finish(solve(board, "none"));
  expect(verdict.kind).toBe("clearable");
  return verdict.moves.map((pair) => pair.map((place) => cellAt(board, place)));
}

/** Returns the types of all the events on the way. */
function clear(level, seed) {
  const match = startSetup(levelSetup(level.number, seed));
  const turned = ({ row, col }) => ({ row: level.map.length - 1 - row, col: level.map[0].length - 1 - col });
  const seen = [];
  let moves = deal({ ...levelPlan(level), seed }).solution;
  while (moves.length > 0) {
    const [from, to] = moves.shift();
    const types = typesOf([...link(match, from.row, from.col, to.row, to.col), ...answer(match)]);
    seen.push(...types);
    if (types.includes("boardTurned")) moves = moves.map((pair) => pair.map(turned));
    if (types.includes("stageBegan")) moves = solverMoves(match);
  }
  return seen;
}

describe.each(CAMPAIGN)("level $number", (level) => {
  it("is cleared by its solution on 20 seeds, with no reshuffle and no free link", () => {
    const pairs = level.map.join("").replace(/[.#]/g, "").length / 2;
    for (const seed of SEEDS) {
      const seen = clear(level, seed);
      expect(seen.at(-1), seed).toBe("gameWon");
      expect(seen.filter((type) => type === "pairRemoved").length, seed).toBe(pairs);
      expect(seen.filter((type) => /Refused|reshuffled|freeLink/.test(type))).toEqual([]);
    }
  });

  it("ends under random play: in a win given time, and at the latest with the clock", () => {
    for (const [seed, mostWaitMs] of [
      ["hasty", 1],
      ["dawdling", 8000],
    ]) {
      const match = startSetup(levelSetup(level.number, seed));
      const random = createRandom(`${seed} ${level.number}`);
      const actions = [
        () => move(match, random(1000)),
        () => move(match, random(1000)),
        () => press(match, random(level.map.length + 1), random(level.map[0].length + 1)),
        () => use(match, pick(["hint", "shuffle", "bomb", "hourglass"], random)),
      ];
      for (let step = 0; step < 2000 && match.hud().status.outcome === "playing"; step++) {
        pick(actions, random)();
        while (match.pendingAnswer()) answer(match);
        wait(match, random(mostWaitMs));
      }
      expect(match.hud().status.outcome, seed).toMatch(seed === "hasty" ? "won" : /won|lost/);
    }
  });
});
