// Every level through the real match: it can be cleared with its goals met, and no play makes it hang.

import { describe, expect, it } from "vitest";
import { levelSetup } from "../../scripts/campaign/simulate.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { verifyReplay } from "../../src/match/index.ts";
import { levelGoals } from "../../src/modes/level-goals.ts";
import { createRandom, draftWithout, pick } from "../../src/rules/index.ts";
import { answer, move, press, startSetup, use, wait } from "../support/games.ts";
import { clearLevel, EVERYTHING } from "../support/goals.ts";

/** A deal with goals takes several times as long, so such a level gets fewer. */
function seedsFor(level) {
  const length = (levelGoals(level) ? 4 : 20) * Number(process.env.PROPERTY_RUNS ?? 1);
  return Array.from({ length }, (_, index) => `clear-${index}`);
}

function expectCleared(level, seed) {
  const { match, seen } = clearLevel(level, seed);
  const count = (type) => seen.filter((each) => each === type).length;
  const marks = level.map.join("");
  expect(seen.at(-1), seed).toBe("gameWon");
  expect(
    seen.filter((type) => /Refused|Blocked|reshuffled|freeLink/.test(type)),
    seed,
  ).toEqual([]);
  // The dealer measures the fuses on the first board, and can't foresee a refill.
  const onFirstBoard = seen.includes("stageBegan") ? seen.slice(0, seen.indexOf("stageBegan")) : seen;
  expect(onFirstBoard, seed).not.toContain("fuseBurntDown");
  expect(count("lanternFreed"), seed).toBe(marks.split("^").length - 1);
  expect(count("orderServed"), seed).toBe(level.guests ?? 0);
  expect(match.hud().combo.best, seed).toBeGreaterThanOrEqual(level.chain ?? 0);
  if (!levelGoals(level)) expect(count("pairRemoved"), seed).toBe(marks.replace(/[.#]/g, "").length / 2);
}

it("a level with all five goals is won by its solution", () => {
  for (const seed of seedsFor(EVERYTHING)) expectCleared(EVERYTHING, seed);
});

describe.each(CAMPAIGN.filter(levelGoals))("level $number, which has goals,", (level) => {
  it("starts with nothing that would slide, and without waves or a twist", () => {
    const { board, shift } = startSetup(levelSetup(level.number, "start")).board.position();
    expect(draftWithout(board, [], shift).origins.size).toBe(0);
    expect(level.map.join("")).not.toMatch(/\d/);
    expect(level.hidden).toBeUndefined();
  });

  it("gives a replay that verifies", () => {
    const match = startSetup(levelSetup(level.number, "verified"));
    use(match, "shuffle");
    for (let step = 0; match.board.playing; step++) {
      if (step === 2) use(match, "hint");
      move(match, step);
      answer(match);
    }
    const { score } = match.hud().tally;
    expect(verifyReplay(stamp(REPLAY, match.replay()))).toMatchObject({
      ok: true,
      won: match.outcome === "won",
      score,
    });
  });
});

describe.each(CAMPAIGN)("level $number", (level) => {
  it("is won by its solution on every seed, with no reshuffle, free link or burnt fuse", () => {
    for (const seed of seedsFor(level)) expectCleared(level, seed);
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
