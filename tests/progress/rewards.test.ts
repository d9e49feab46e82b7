// What a count of lanterns earns.
import { expect, test } from "vitest";
import { LOOK_KINDS, LOOKS, REWARDS, SIGHTS } from "../../src/content/lakeside.ts";
import { lookInUse, nextReward, progressToNext, rewardsBetween } from "../../src/progress/rewards.ts";
import { start } from "../support/games.ts";

const EARNED = REWARDS.filter(({ lanterns }) => lanterns > 0);

test("the first of twelve sights comes with the first level, even without a Festival", () => {
  const firstLevel = start({ mode: "challenge", number: 1, seed: "first" });
  expect(SIGHTS).toHaveLength(12);
  expect(rewardsBetween(0, firstLevel.hud().pairsLeft)).toEqual([SIGHTS[0]]);
});

test.each(LOOK_KINDS)("there is one usual %s, and four to earn", (kind) => {
  const usual = LOOKS.filter((look) => look.kind === kind).map(({ lanterns }) => lanterns === 0);
  expect(usual).toEqual([true, false, false, false, false]);
});

test.each(EARNED)("$name is next until lantern $lanterns, which earns it alone", (reward) => {
  const { lanterns } = reward;
  expect(nextReward(lanterns - 1)).toBe(reward);
  expect(rewardsBetween(lanterns - 1, lanterns)).toEqual([reward]);
  expect(rewardsBetween(lanterns, lanterns + 1)).toEqual([]);
});

test("progress starts afresh at each reward, and stays full after the last", () => {
  expect([0, 4, 8, 29, 24_000, 1e6].map(progressToNext)).toEqual([0, 0.5, 0, 0.5, 1, 1]);
  expect(nextReward(24_000)).toBeUndefined();
});

test("a look is in use only if it is chosen, earned and of its kind", () => {
  const backFor = (back, count) => lookInUse("back", { back }, count).name;
  expect(backFor("cinnabar", 50)).toBe("cinnabar");
  expect([backFor("cinnabar", 49), backFor(undefined, 1e6), backFor("silk", 1e6)]).toEqual(["jade", "jade", "jade"]);
});
