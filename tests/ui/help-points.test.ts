import { expect, test } from "vitest";
import { translatorFor } from "../../scripts/locales.ts";
import { MODE_NAMES } from "../../src/modes/index.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { helpPoints } from "../../src/ui/settings/help-points.ts";
import { start } from "../support/games.ts";

const t = translatorFor("en");
const rulesOf = (mode) =>
  start(gameInLink(new URLSearchParams({ mode }), { seed: "s", date: "2026-03-11" })).setup.rules;
const modesTold = (words) => MODE_NAMES.filter((mode) => words.test(helpPoints(t, rulesOf(mode)).join(" "))).sort();

test("the help says of each mode what is true of it", () => {
  expect(modesTold(/start with 6 lives/)).toEqual(["marathon"]);
  expect(modesTold(/for free/)).toEqual(
    MODE_NAMES.filter((mode) => !["marathon", "riddle", "shisen"].includes(mode)).sort(),
  );
  expect(modesTold(/never shuffled/)).toEqual(["riddle", "shisen"]);
  expect(modesTold(/Hint or Undo/)).toEqual(["shisen"]);
  expect(modesTold(/Drag a tile/)).toEqual(["push"]);
  expect(modesTold(/adds 1 s to the clock.*adds 10 s to your ranked time/)).toEqual(["classic", "daily"]);
  expect(modesTold(/attack/)).toEqual(["versus"]);
});

test("the help in the menu does not call every reshuffle free", () => {
  expect(helpPoints(t, null).join(" ")).toMatch(/are shuffled\. In Marathon that costs a life/);
});
