import { expect, test } from "vitest";
import { resultOf } from "../../src/match/result.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { answer, move, press, start, typesOf, wait } from "../support/games.ts";

const rush = () => start({ mode: "rush", seed: "s", practice: false });

test("boards grow and follow each other with no wait, on one clock and one chain", () => {
  const game = rush();
  const sizes = [game.hud().pairsLeft];
  for (let pair = 0; pair < 100; pair++) {
    move(game);
    if (typesOf(answer(game)).includes("stageBegan")) {
      sizes.push(game.hud().pairsLeft);
      expect(game.hud().clock).toMatchObject({ started: true, holdMs: 0 });
    }
    wait(game, game.hud().clock.holdMs + 500);
  }
  expect(sizes).toEqual([20, 20, 25, 28, 35]);
  expect(game.hud()).toMatchObject({ combo: { count: 100 }, clock: { leftMs: 10_000 }, timeLimitMs: 60_000 });
  expect(game.hud().tally.score).toBe((10 * 100 * 101) / 2);
});

test("after 60 s the score goes on the leaderboard, unless there is none", () => {
  const [game, idle] = [rush(), rush()];
  move(game);
  press(idle, 3, 3);
  for (const each of [game, idle]) wait(each, 59_990);
  expect([game.outcome, idle.outcome]).toEqual([null, null]);
  for (const each of [game, idle]) wait(each, 10);
  expect([game.outcome, idle.outcome]).toEqual(["won", "lost"]);
  expect(resultOf(game.match, "id", 0)).toMatchObject({ level: "rush", score: 10, playedMs: 60_000 });
});

test("a seed from a link makes it practice", () => {
  const linked = (query) => gameInLink(new URLSearchParams(query), { seed: "fresh", date: "2026-03-11" });
  expect([linked("mode=rush").practice, linked("mode=rush&seed=x").practice]).toEqual([false, true]);
});
