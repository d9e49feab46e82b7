// Shisen-Sho and Push, from their deals to their replays.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { Lesson } from "../../src/app/presentation/lesson.ts";
import { moveToTeach } from "../../src/app/presentation/lesson-moves.ts";
import { stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { resultOf } from "../../src/match/result.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { dealingFor } from "../../src/modes/dealing.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { gameInLink, queryFor } from "../../src/modes/links.ts";
import { measureOf, publicLeaderboardFor } from "../../src/modes/public-leaderboards.ts";
import {
  finish,
  inPlaces,
  placeOf,
  placesByFace,
  planMove,
  pushRuleset,
  solve,
  tilePlaces,
} from "../../src/rules/index.ts";
import { joined, problemOf, textOf } from "../support/boards.ts";
import { answer, custom, link, move, reload, start, textIn, typesOf, use, wait, zen } from "../support/games.ts";
import { describeMove, pushesByBruteForce } from "../support/pushing.ts";

/** With PROPERTY_RUNS=25, this is 1,000. */
const DEALS = 40 * Number(process.env.PROPERTY_RUNS ?? 1);

const linked = (query) => gameInLink(new URLSearchParams(query), { seed: "fresh", date: "2026-03-11" });
const at = (row, col) => ({ row, col });
const fileOf = (match) => JSON.parse(JSON.stringify(stamp(REPLAY, match.replay())));
const pushing = (board, fields = {}) => custom(board, { rule: "push", ...fields });

function make(match, chosen) {
  const { board, ruleset } = match.board.position();
  return ruleset.gestures(board, chosen).flatMap((gesture) => match.send(gesture));
}

function makeShown(match, { points, draggedTo }) {
  const [from, to] = [points[0], points.at(-1)];
  return make(match, inPlaces(match.board.position().board, Object.assign([from, to], { draggedTo })));
}

const hintOn = (view) => view.paths.find(({ kind }) => kind === "hint");

/** Each checks a move by the tests' own reading of the rule, and returns the board after it. */
const CHECKED_MOVES = {
  shisen(board, [first, second]) {
    expect(board.cells[first] === board.cells[second] && joined(board, first, second)).toBe(true);
    return planMove(board, [first, second], "none").board;
  },
  push(board, chosen) {
    const after = pushRuleset.plan(board, chosen, "none").board;
    expect(pushesByBruteForce(board, [chosen[0]])).toContain(describeMove(chosen, textOf(after)));
    return after;
  },
};

describe.each([
  ["shisen", 8, 17, 34],
  ["push", 10, 14, 35],
])("%s", (mode, rows, cols, faces) => {
  test(`${DEALS} deals have four tiles of each face, and are cleared by their own solutions`, {
    timeout: DEALS * 500,
  }, () => {
    for (let seed = 0; seed < DEALS; seed++) {
      let { board, solution } = finish(dealingFor(gameInfo(linked({ mode, seed }))));
      const counts = placesByFace(board).flatMap(({ length }) => length || []);
      expect([board.rows, board.cols, counts]).toEqual([rows, cols, new Array(faces).fill(4)]);
      for (const cells of solution) board = CHECKED_MOVES[mode](board, inPlaces(board, cells));
      expect(tilePlaces(board)).toEqual([]);
    }
  });

  test("a game with hints and reloads is won, and its replay verifies", () => {
    let match = start(linked({ mode }));
    for (let hints = 0; hints < 3; hints++) {
      use(match, "hint");
      const shown = match.snapshot().hint;
      match = reload(match);
      expect(match.snapshot().hint).toEqual(shown);
      expect(typesOf(makeShown(match, hintOn(match.view())))).toContain("pairRemoved");
    }
    const { board, ruleset } = match.board.position();
    for (const chosen of finish(solve(board, "none", undefined, ruleset)).moves) {
      wait(match, 900);
      make(match, chosen);
    }
    const { tally, clock } = match.hud();
    expect(verifyReplay(fileOf(match))).toEqual({ ok: true, won: true, score: tally.score, playedMs: clock.playedMs });
  });

  test("a player who follows the lesson's pointers finishes it", () => {
    for (let seed = 0; seed < 20; seed++) {
      const match = start(linked({ mode, seed }));
      const lesson = new Lesson(gameInfo(match.setup.request).introduction);
      const events = [];
      for (let moves = 0; !lesson.finished && moves < 10; moves++) {
        const path = hintOn(lesson.pointedView(match.view(), () => match.board.position()));
        events.push(...(path ? makeShown(match, path) : move(match)), ...answer(match));
        lesson.follow(events.splice(0));
      }
      expect(lesson.finished).toBe(true);
      expect(match.replay().steps.some(({ type }) => type === "drag")).toBe(mode === "push");
    }
  });
});

describe("Shisen-Sho", () => {
  test("shows the suits, winds and dragons, and none of the flowers", () => {
    const { faces } = JSON.parse(readFileSync(new URL("../../assets/themes/mahjong.json", import.meta.url), "utf8"));
    const { tiles } = start(linked("mode=shisen")).view();
    const shown = new Set(tiles.map(({ face }) => faces[face.picture].id));
    expect([...shown].filter((id) => /^(dots|bamboo|characters)-\d$|-(wind|dragon)$/.test(id))).toHaveLength(34);
  });

  test("each hint and each undo adds 10 s to the ranked time, which no undo or redo takes back", () => {
    let match = start(linked("mode=shisen"));
    move(match);
    use(match, "hint");
    move(match);
    wait(match, 5000);
    for (const type of ["undo", "undo", "undo", "redo"]) {
      match.send({ type });
      match = reload(match);
    }
    // The third undo had nothing to take back.
    expect(resultOf(match.match, "id", 0)).toMatchObject({ level: "shisen", playedMs: 5000, rankedMs: 35_000 });
  });

  test("is ranked on the device, and has no leaderboard on a server", () => {
    const game = gameInfo(linked("mode=shisen"));
    expect([game.leaderboard.id, game.practice]).toEqual(["shisen", false]);
    expect([publicLeaderboardFor(game), measureOf("shisen")]).toEqual([null, null]);
  });

  test("a dead board waits for an undo, and has no Festival on the way there", () => {
    const games = Array.from({ length: 8 }, (_, seed) => {
      const match = start(linked({ mode: "shisen", seed }));
      const types = Array.from({ length: 68 }, () => typesOf([...move(match), ...answer(match)])).flat();
      expect(types.filter((type) => /festival|reshuffled|freeLink/.test(type))).toEqual([]);
      return match;
    });
    const stuck = games.find((match) => match.hud().stuck);
    expect(stuck.outcome).toBeNull();
    stuck.send({ type: "undo" });
    expect(stuck.hud().stuck).toBe(false);
  });
});

describe("the push rule in a game", () => {
  const drag = (match, from, to, partner) => match.send({ type: "drag", from, to, ...(partner && { partner }) });

  test("Custom and Zen take it from a link, and give it back in theirs", () => {
    for (const mode of ["custom", "zen"]) {
      const request = linked({ mode, rule: "push", rows: 4, cols: 4, seed: "s" });
      expect(start(linked(queryFor(request))).setup.rules.rule).toBe("push");
      expect(linked({ mode, rule: "link" })).toEqual(linked({ mode }));
    }
    expect(problemOf(() => linked("mode=zen&rule=pull"))).toMatchObject({ field: "rule", choices: ["link", "push"] });
  });

  test.each([
    ["without a partner", at(0, 1), undefined],
    ["whose partner is out of sight", at(0, 2), at(1, 1)],
    ["whose partner has another face", at(0, 2), at(1, 2)],
    ["beyond the gap", at(0, 3), at(1, 3)],
    ["off its row and column", at(1, 0), at(0, 1)],
    ["to a cell outside the board", at(1, -1), at(1, 1)],
    ["whose partner is itself", at(0, 1), at(0, 0)],
  ])("a drag %s is a miss, and moves nothing", (_, to, partner) => {
    const match = pushing("ab..c/.abac/a####");
    expect(drag(match, at(0, 0), to, partner)).toEqual([{ type: "pairRefused", reason: "missed", turns: 0 }]);
    expect(textIn(match)).toBe("ab..c/.abac/a####");
  });

  test("a drag does nothing under the link rule, or to a frozen tile", () => {
    for (const match of [custom("a./.a"), pushing("a./.a/bb", { ice: "*./../.." })])
      expect(drag(match, at(0, 0), at(0, 1), at(1, 1))).toEqual([]);
  });

  test("two presses remove tiles that see each other, but not tiles that need a drag or a link", () => {
    expect(typesOf(link(pushing("a.a"), 0, 0, 0, 2))).toContain("gameWon");
    expect(link(pushing("a./.a"), 0, 0, 1, 1).at(-1)).toMatchObject({ reason: "outOfSight" });
    expect(link(pushing("abba"), 0, 0, 0, 3).at(-1)).toMatchObject({ reason: "outOfSight" });
  });

  test("Zen takes a drag back, also after a reload", () => {
    const match = zen("ab../.a.b", { rule: "push" });
    drag(match, at(0, 0), at(0, 1), at(1, 1));
    const resumed = reload(match);
    expect(textIn(resumed)).toBe("..b./...b");
    resumed.send({ type: "undo" });
    expect(textIn(resumed)).toBe("ab../.a.b");
  });

  test("the tiles round painted faces are dealt so that they can be pushed clear", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { board } = start(linked({ board: "a???/?#??/???a/b?b#", rule: "push", kinds: 5, seed })).board.position();
      expect(finish(solve(board, "none", undefined, pushRuleset)).kind).toBe("clearable");
    }
  });

  test("the lesson gives up its search on a board where no drag can turn a corner", () => {
    const position = pushing("a".repeat(40)).board.position();
    const plan = vi.fn(pushRuleset.plan);
    expect(moveToTeach({ ...position, ruleset: { ...pushRuleset, plan } }, [{ turns: 1 }]).move).toEqual([0, 1]);
    expect(plan.mock.calls.length).toBeLessThan(5000);
  });

  test("the solver reaches a move that is listed after hundreds of others", () => {
    const { board } = pushing(
      `${`a${".".repeat(38)}a/${"#".repeat(40)}/`.repeat(6)}bb${"#".repeat(38)}`,
    ).board.position();
    // No move leads anywhere, so the search has to try them all.
    const legalMoves = (position, most) => (position === board ? pushRuleset.legalMoves(board, most) : []);
    const plan = vi.fn(pushRuleset.plan);
    expect(pushRuleset.legalMoves(board).length).toBeGreaterThan(400);
    expect(finish(solve(board, "none", undefined, { ...pushRuleset, legalMoves, plan })).kind).toBe("stuck");
    expect(plan.mock.calls.map(([, tried]) => tried)).toContainEqual(pushRuleset.legalMoves(board).at(-1));
  });

  test("a board without a move is reshuffled into one that can be pushed clear", () => {
    const match = pushing("abab");
    expect(answer(match)).toContainEqual({ type: "reshuffled", forced: true });
    expect(finish(solve(match.board.position().board, "none", undefined, pushRuleset)).kind).toBe("clearable");
  });

  test("a hint about a tile names the drag, whichever of the two has to move", () => {
    const match = pushing("a##/..a");
    match.send({ type: "use", item: "hint", about: at(1, 2) });
    const [{ from, to, draggedTo }] = answer(match);
    expect(typesOf(drag(match, from, draggedTo, to))).toContain("gameWon");
    expect([from, to].map((cell) => placeOf({ cols: 3 }, cell)).sort()).toEqual([0, 5]);
  });

  test("a replay is refused under the other rule, and a race keeps the rule", () => {
    const match = pushing("a./.a");
    drag(match, at(0, 0), at(0, 1), at(1, 1));
    const file = fileOf(match);
    expect(verifyReplay(file)).toMatchObject({ ok: true, won: true });
    delete file.setup.rules.rule;
    expect(verifyReplay(file).ok).toBe(false);
    const race = start(raceAgainst(match.replay()));
    wait(race, 4000);
    expect(race.match.boards[1].status.outcome).toBe("won");
  });
});
