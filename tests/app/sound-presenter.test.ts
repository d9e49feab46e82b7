// What the sound is told of a real game.

import { expect, test } from "vitest";
import { heardEvents, moodOf } from "../../src/app/presentation/sound-presenter.ts";
import { CALM } from "../../src/audio/mood.ts";
import { classic, move, reload, start, typesOf, wait, zen } from "../support/games.ts";

const sessionOf = ({ match, setup, outcome }) => ({ boards: match.boards, setup, outcome });
const mood = (game) => moodOf(sessionOf(game));
const ROW = "aa".repeat(12);

function playToFestival(game) {
  while (!game.hud().festival.active) move(game);
}

test("a resumed game has the chain and the Festival that it was saved with", () => {
  const game = classic();
  playToFestival(game);
  expect(mood(reload(game))).toMatchObject({ hits: game.hud().tally.pairs, festival: true });
});

test("an undo takes back the hit and the Festival that it began", () => {
  const game = zen(ROW);
  playToFestival(game);
  const { hits } = mood(game);
  game.send({ type: "undo" });
  expect(mood(game)).toMatchObject({ hits: hits - 1, festival: false });
  expect(mood(game).meter).toBeGreaterThan(0.5);
});

test("the mood has the time left in Rush, and is calm once that is up", () => {
  const game = start({ mode: "rush", seed: "s", practice: false });
  move(game);
  wait(game, 45_000);
  expect(mood(game).secondsLeft).toBe(15);
  wait(game, 15_000);
  expect(mood(game)).toEqual(CALM);
});

test.each([
  [0, "chainPerfect"],
  [2500, "gameWon"],
])("with %i ms between the first pairs, a board that ends in a Festival has the one fanfare %s", (ms, fanfare) => {
  const game = zen(ROW);
  move(game);
  wait(game, ms);
  while (game.hud().pairsLeft > 1) move(game);
  const events = move(game).map((event) => ({ ...event, seat: 0 }));
  expect(typesOf(events)).toContain("festivalEnded");
  const fanfares = ["festivalEnded", "chainPerfect", "gameWon"];
  expect(typesOf(heardEvents(sessionOf(game), events)).filter((type) => fanfares.includes(type))).toEqual([fanfare]);
});
