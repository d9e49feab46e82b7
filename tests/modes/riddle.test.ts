// Playing riddles: dead ends, hints, saves, replays and progress.
import { expect, test } from "vitest";
import { RIDDLES } from "../../src/content/riddles.ts";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { RESULT } from "../../src/formats/result.ts";
import { verifyReplay } from "../../src/match/index.ts";
import { resultOf } from "../../src/match/result.ts";
import { riddleRequest } from "../../src/modes/descriptors/riddle.ts";
import { LEADERBOARDS } from "../../src/modes/index.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { nextRiddle } from "../../src/progress/riddles.ts";
import { EMPTY_SUMMARY, summaryWith } from "../../src/progress/summary.ts";
import { createRandom, finish, InputError } from "../../src/rules/index.ts";
import { link, move, reload, rigged, start, textIn, throughJson, typesOf, use, wait } from "../support/games.ts";

const NUMBERS = RIDDLES.map((_, index) => index + 1);
const outlookOf = (game) => finish(game.board.lookingAhead());
const linked = (query) => gameInLink(new URLSearchParams(query), { seed: "s", date: "2026-03-11" });

function solveByHints(game) {
  for (let pairs = game.hud().pairsLeft; pairs > 0; pairs--) {
    const { from, to } = use(game, "hint").find(({ type }) => type === "hintShown");
    link(game, from.row, from.col, to.row, to.col);
  }
  return game;
}

/** Plays at random until a game ends in a dead end. Returns it, with how many of its moves were sound. */
function stuckIn(number) {
  const random = createRandom(`stuck ${number}`);
  for (;;) {
    const game = start(riddleRequest(number));
    let sound = 0;
    while (game.board.playing && !game.hud().stuck) {
      move(game, random(50));
      if (game.board.playing && outlookOf(game).kind === "clearable") sound++;
    }
    if (game.board.playing) return { game, sound };
  }
}

test.each([
  ["dead", "ab/ba"],
  ["sealed", "a#/#a"],
])("without rescue, a %s board gets no reshuffle, free link or hint, and is not lost", (_, board) => {
  const game = rigged(`${board.replace("/", ".cc/")}...`, { rescuesDeadBoards: false, undo: true });
  const events = [...link(game, 0, 3, 0, 4), ...wait(game, 60_000), ...use(game, "hint")];
  expect(typesOf(events)).toEqual([
    "tileSelected",
    "pairRemoved",
    "comboHit",
    "boardStuck",
    "comboEnded",
    "itemRefused",
  ]);
  expect(game.hud()).toMatchObject({
    stuck: true,
    status: { outcome: "playing", awaiting: "nothing", freeLink: false },
  });
  game.send({ type: "undo" });
  expect(game.hud()).toMatchObject({ stuck: false, pairsLeft: board.match(/\w/g).length / 2 + 1 });
});

test("hints alone solve every riddle", () => {
  for (const number of NUMBERS) expect(solveByHints(start(riddleRequest(number))).outcome, `${number}`).toBe("won");
});

test.each([1, 17, 29, 60])(
  "saved at a dead end, riddle %i goes back to the move that lost it, and verifies",
  (number) => {
    const { game: before, sound } = stuckIn(number);
    const game = reload(before);
    expect([textIn(game), game.hud().stuck]).toEqual([textIn(before), true]);
    const { undos } = outlookOf(game);
    expect(game.board.undos - undos).toBe(sound);
    for (let undone = 0; undone < undos; undone++) game.send({ type: "undo" });
    solveByHints(game);
    expect(game.setup.rules).toMatchObject({ festival: "none", timeLimitMs: null });
    expect(verifyReplay(stamp(REPLAY, game.replay()))).toMatchObject({ ok: true, won: true });
  },
);

test("a link opens its riddle, and one out of range is refused", () => {
  expect(linked(queryFor(riddleRequest(60)))).toEqual(riddleRequest(60));
  expect(linked("mode=riddle")).toEqual(riddleRequest(1));
  for (const level of ["0", "61", "x"]) expect(() => linked(`mode=riddle&level=${level}`)).toThrow(InputError);
});

test("the summary keeps the riddles that were solved, once each", () => {
  const resigned = start(riddleRequest(3));
  resigned.send({ type: "resign" });
  const games = [resigned, ...[10, 2, 10].map((number) => solveByHints(start(riddleRequest(number))))];
  const added = games.map(({ match }, index) => throughJson(RESULT, resultOf(match, `game-${index}`, index)));
  expect(summaryWith(EMPTY_SUMMARY, { added, named: [] }, LEADERBOARDS).solvedRiddles).toEqual([2, 10]);
});

test("the next riddle is the next unsolved one, going round to the start", () => {
  expect([nextRiddle([]), nextRiddle([1, 5, 6], 5), nextRiddle([1, 60], 60)]).toEqual([1, 7, 2]);
  expect(nextRiddle(NUMBERS, 30)).toBeNull();
});
