import { expect, test } from "vitest";
import { loadLocale } from "../../src/ui/load-locale.ts";
import { outcomeText } from "../../src/ui/records/outcome-text.ts";
import { result } from "../support/records.ts";

const t = await loadLocale("en");

const run = (score, name = null) =>
  result(`run-${score}`, { mode: "marathon", level: "marathon", won: false, score, name });
const ENTERED = Array.from({ length: 10 }, (_, index) => run(100 * (index + 1), "Li"));

/** `places` are by seat. */
function match(opponent, places) {
  const placings = places.map((place, seat) => ({ seat, place })).sort((first, second) => first.place - second.place);
  const won = places[0] === 1 && places[1] > 1;
  return result("match", { mode: "versus", level: null, won, versus: { opponent, duel: null, placings } });
}

test.each([
  ["a Marathon", run(850), "No. 3 · 850"],
  ["a Marathon beyond the top ten", run(50), "50"],
  ["a win of player 2", match("human", [2, 1]), "Player 2 won"],
  ["a win of player 1", match("human", [1, 2]), "Player 1 won"],
  ["a draw", match("human", [1, 1]), "A draw"],
  ["a match of four", match("easy", [3, 1, 2, 4]), "No. 3 of 4"],
  ["a win against the computer", match("easy", [1, 2]), "1:30.0"],
  ["a loss to the computer", match("easy", [2, 1]), "lost"],
  ["Classic, out of time", result("a", { won: false }), "lost"],
])("Records tells how %s went", (_, game, text) => {
  expect(outcomeText(t, game, [...ENTERED, game])).toBe(text);
});
